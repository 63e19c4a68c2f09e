// A frame's decision and reasons, in plain words.

export const DECISIONS = {
  act: "Safe to do",
  confirm: "Ask first",
  defer: "Not understood, or not for this model",
};

const REASONS = {
  uncertain: "The model is not sure enough.",
  unlikely: "This reading is likelier wrong than right.",
  out_of_scope: "It is none of this model's commands.",
  not_offered: "This intent does not apply just now.",
  negation: "The command is negated or taken back.",
  remark: "It talks about a command, and gives none.",
  exception: "Something is ruled out.",
  condition: "It has a condition that the app must check.",
  reference: "A word points back to someone or somewhere.",
  unexplained_words: "Some words are unexplained, and could change the meaning.",
  unfamiliar: "It is unlike what the model was trained on.",
  incomplete: "It seems unfinished.",
  run_on: "The dictated words may hold another command.",
  other_command: "Another command in the text may change this one.",
  too_many_commands: "The text has more than five commands.",
  not_in_list: "It names something that is not in your lists.",
  ambiguous_match: "Several entries match equally well.",
  guessed_match: "The match is a guess, by nickname, sound or spelling.",
  no_value: "A time, number or address could not be read.",
  lists_unavailable: "Your lists could not be used.",
  old_model: "This model was trained before kith made decisions. Train it again.",
};

export const reasonText = (code) => REASONS[code] ?? code.replaceAll("_", " ");
