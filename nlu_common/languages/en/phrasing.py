"""How English joins, negates and corrects commands."""

from nlu_common.languages.listing import each, words
from nlu_common.languages.phrasing import Phrasing

PHRASING = Phrasing(
    joiners=(" and ",) * 12
    + (" and then ",) * 4
    + (", then ", " and also ", ", ") * 2
    + each(
        " and after that |, also |. |, plus |, after that |, and afterwards |, oh and |, next "
        "| and finally |, and while you're at it | but first | and once that's done |, but "
    ),
    openers=each(
        "please|can you|could you|would you|will you|can you please|could you please|hey|ok|okay"
        "|now|just|go ahead and|i want to|i need to|i'd like to|i would like to|i want you to"
        "|i need you to|let's|um|so|kindly"
    ),
    closers=each("please|thanks|thank you|for me|now|right now"),
    hesitations=each("um|uh|er|erm"),
    negations=("don't {}",) * 8
    + ("do not {}",) * 3
    + each(
        "dont {}|please don't {}|please do not {}|no don't {}|wait don't {}|actually don't {}"
        "|never {}|don't ever {}|don't you {}|don't {} yet|don't {} after all|no need to {}"
        "|there's no need to {}|you don't need to {}|you don't have to {}|i don't want to {}"
        "|i don't want you to {}|i do not want to {}|i no longer want to {}|let's not {}"
        "|i don't need you to {} anymore|i'd rather you didn't {}|i'd rather not {}|better not {}"
        "|i didn't ask you to {}|i didn't say {}|i didn't mean to {}|i never asked you to {}"
        "|you shouldn't {}|you must not {}|make sure you don't {}|can you not {}|i won't {}"
        "|could you please not {}|whatever you do don't {}|be sure not to {}|i said don't {}"
        "|on second thought don't {}|i changed my mind don't {}|i've decided not to {}"
        "|under no circumstances {}|stop trying to {}|don't bother to {}|i told you not to {}"
    ),
    withdrawals=each(
        "{}, actually never mind|{}, never mind|{}, oh never mind|{}, nevermind|{}, actually don't"
        "|{}, no wait, don't|{}, no, forget it|{}, actually forget it|{}, oh forget that"
        "|{}, cancel that|{}, no cancel that|{}, wait, cancel|{}, scratch that|{}, actually no"
        "|{}, on second thought don't|{}, on second thoughts leave it|{}, no don't do that"
        "|{}, no, I changed my mind|{}, wait no|{}, actually don't bother|{}, nah skip it"
        "|{}, hold on, not now|{}, no no stop|{}, ignore that|{}, sorry, disregard that|{}, or not"
    ),
    remarks=each(
        "should I {}|should I {} or not|do you think I should {}|is it a good idea to {}"
        "|did I {}|did you {}|why did you {}|why didn't you {}|why would I {}|who told you to {}"
        "|what happens if I {}|what would happen if you {}|is it safe to {}|is it rude to {}"
        "|how do I {}|how does one {}|how would I {}|explain how to {}|teach me how to {}"
        "|what's the best way to {}|does it cost anything to {}|do I have to {}"
        "|I might {} some other day|I was going to {} but I didn't|I used to {}|I forgot to {}"
        "|I wonder whether to {}|I tried to {} yesterday|I managed to {} already|I hate to {}"
        "|he said he would {}|she told me she would {}|they said they'd {}|my friend will {}"
        "|he is going to {}|she wants to {}|somebody tried to {}|I'll {} myself"
    ),
    not_verbs=words(
        """what what's whats when where which who whom whose why how is are am was were do does did
        has have had can could will would should shall may might must i i'm i'd i'll i've im you
        we he she it they there my our your the a an any this that these those no not don't dont
        never yes if for in on at to from with about and or but all some next new"""
    ),
    corrections=(", no, ",) * 4
    + (", I mean ", ", sorry, ", ", actually ", ", no wait, ", ", make that ") * 2
    + each(
        ", no sorry, |, sorry I mean |, I meant |, or rather |, no actually |, wait, |, oops, "
        "|, no no, |, uh no, |, correction, |, no I mean |, actually make it |, no make it "
        "|, scratch that, |, wait no, |, actually no, |, my bad, |, er, I mean |, no, make that "
    ),
    exclusions=each(", not {}|, not {}|, not {}| and not {}| but not {}| rather than {}"),
    additions=(" ",) * 8
    + each(
        ", |. I need it | and I need it | and I want it |. I'd like it |, and it should be "
        "|. It has to be |, preferably |, I want it |. I'll need that "
    ),
    levels=words("to at on"),
    answer_leads=each("it's |i mean |i said |make it |just |let's say |i meant "),
    dictation_leads=each(
        "say |just say |say that |write |just write |just put |it should say |have it say "
        "|make it say |saying |that "
    ),
    message_leads=each(
        "tell him |tell her |tell them |tell him that |tell her that |tell them that "
        "|just tell him |just tell her |let him know |let her know |let them know "
        "|let him know that |let her know that |just let them know |ask him if |ask her if "
        "|ask them whether |ask her to |tell him to |can you tell her |please tell him "
        "|I want to say |the message is |say to him that |I'd like to tell her that "
    ),
    amendments=each(
        "no, {}|no, {}|no, {}|no no, {}|nope, {}|sorry, {}|actually {}|actually, {}|wait, {}"
        "|oops, {}|I meant {}|sorry, I meant {}|no, I said {}|no, I mean {}|{} instead"
        "|no, {} instead|{} actually|rather {}|yes, but {}|yes, but {}|yeah but {}|okay but {}"
        "|almost, {}|that's wrong, it's {}|it should be {}|no, it's {}|that should be {}"
        "|it's supposed to be {}|no, I want it {}|no, I need {}|I'd prefer {}|{} would be better"
        "|let's do {}|let's go with {value}|use {value} instead|try {}|do it {} instead"
        "|make it {value}|make it {value}|make that {value}|no, make it {value}"
        "|actually make it {value}|can you make it {value}|yes but make it {value}"
        "|change it to {value}|change that to {value}|no, change it to {value}"
        "|switch it to {value}|set it to {value} instead|not {old}, {}|not {old}, {}"
        "|no, not {old}, {}|not {old} but {}|{}, not {old}|no, {}, not {old}|I said {}, not {old}"
        "|{} instead of {old}|and {}?|and {}?|and {} too|{} too|{} as well|also {}|yes, and {} too"
        "|yes, and also {}|what about {}?|how about {}?|and what about {}?|now {}|same {}"
        "|do the same for {value}"
    ),
    reschedulings=each(
        "move it to {value}|move it to {value}|move that to {value}|can you move it to {value}"
        "|no, move it to {value}|actually move that to {value}|push it to {value}"
        "|push it back to {value}|shift it to {value}|reschedule it to {value}"
        "|reschedule that for {value}|bring it forward to {value}|same time {}|same time, but {}"
        "|the same time but {}|same day, but {}|keep the time but make it {value}"
        "|change the time to {value}|change the day to {value}|wrong time, it's {}"
        "|set it for {value} instead"
    ),
    shifts=each(
        "half an hour later|half an hour earlier|an hour later|an hour earlier|one hour later"
        "|two hours later|2 hours earlier|ten minutes later|10 minutes earlier"
        "|fifteen minutes earlier|15 minutes later|five minutes sooner|twenty minutes later"
        "|30 minutes later|a quarter of an hour earlier|a day later|a day earlier|two days later"
        "|a week later|one week earlier|in the evening|in the morning|in the afternoon|pm|am"
    ),
    changes_of_mind=each(
        "actually, {} instead|actually, {} instead|{} instead|no, {} instead|no wait, {} instead"
        "|actually, just {}|never mind, {}|never mind, just {}|forget it, {}|forget that, {}"
        "|scratch that, {}|on second thought, {}|you know what, {} instead|no, just {}|neither, {}"
        "|none of those, {}|I changed my mind, {}"
    ),
    thanks=each(
        "thanks|thank you|thank you|thanks a lot|thank you very much|thank you so much|many thanks"
        "|cheers|great, thanks|okay, thank you|perfect, thanks|thanks for that"
        "|thanks for your help|much appreciated|I appreciate it|nice one|well done|good job"
        "|that's all|that's all, thanks|that will be all|bye|goodbye|see you"
    ),
    stalls=each(
        "hold on|hang on|hang on a second|hold on a moment|one moment|one second|just a second"
        "|just a minute|give me a second|give me a moment|wait a sec|wait a moment|let me think"
        "|let me think about it|um, let me see|let me check|I'm thinking|hmm|um|what did you say"
        "|sorry, what was that|what was the question|say that again|can you repeat that"
        "|could you say that again|come again|pardon|I didn't catch that"
    ),
    prepositions=words("to at on for my the with from in about by till until around"),
    conjunction="and",
    spoken_dot="dot",
    negating_words=words(
        """not no never don't dont doesn't didn't won't can't cannot shouldn't mustn't needn't
        neither nor nevermind scratch actually sorry"""
    ),
    excepting_words=words(
        "except excepting excluding but besides apart aside without instead rather other only"
    ),
    conditional_words=words("if unless when whenever once until after before while provided or"),
    joining_words=words("and then also plus afterwards"),
    harmless_words=words(
        """a an the my me i you please pls kindly can could would will hey hi hello ok okay now
        right just thanks thank um uh er erm oh well so like want wanna need 's i'd i'm let lets
        for to of some go ahead quickly quick real and then also is are it that this
        alright allright umm ummm uhh uhm hmm hm mm eh ah yo anyway anyways yeah cool great
        awesome excellent perfect ugh siri alexa"""
    ),
)
