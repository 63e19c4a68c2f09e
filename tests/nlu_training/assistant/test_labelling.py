"""A source's row, and what our labelling rules make of it."""

# ruff: noqa: E501
import pytest

from nlu_training.assistant import read_recipe
from nlu_training.assistant.labelling import relabel
from nlu_training.assistant.nested import flatten
from nlu_training.data.examples import Example
from nlu_training.data.readers.markup import read_massive_markup
from nlu_training.data.readers.trees import read_tree


@pytest.fixture(scope="module")
def recipe(assistant):
    return read_recipe(assistant)


def labelled(recipe, intent, text, marked):
    slots = recipe.model_schema.intents[intent].slots
    example = Example(text, intent, relabel(text, marked, intent, slots, recipe.unmarked))
    values = [f"[{text[m.start : m.end]}]({m.slot})" for m in example.mentions]
    return example.with_values(values).text


# fmt: off
FLAT = [
    ("make_call", "ring [person_name: my sister].", "ring my [sister](relationship)."),
    ("make_call", "ring my [person_name: boss]", "ring my [boss](person_name)"),
    ("make_call", "ring [person_name: aunt] [person_name: Ida]", "ring [aunt Ida](person_name)"),
    ("make_call", "ring my [person_name: friend] [person_name: Ida]", "ring my friend [Ida](person_name)"),
    ("make_call", "ring [person_name: Ida and Olaf]", "ring [Ida](person_name) and [Olaf](person_name)"),
    ("make_call", "ring [person_name: Ida's] mobile", "ring [Ida](person_name)'s [mobile](phone_type)"),
    ("make_call", "ring [person_name: Ida's son]", "ring [Ida](person_name)'s [son](relationship)"),
    ("make_call", "ring [person_name: Ida's Bakery]", "ring [Ida's Bakery](person_name)"),
    ("make_call", "video call [person_name: them]", "[video](media_type) call them"),
    ("send_text", "ask [person_name: Ida] [message: if she has the video]", "ask [Ida](person_name) if [she has the video](message)"),
    ("send_text", "text [person_name: Ida] [message: that was fun!]", "text [Ida](person_name) [that was fun](message)!"),
    ("set_alarm", "alarm [date_time: for 7 am]", "alarm for [7 am](date_time)"),
    ("set_alarm", "alarm in [date_time: ten minutes]", "alarm [in ten minutes](date_time)"),
    ("set_alarm", "alarm [date_time: for ten minutes]", "alarm for [ten minutes](duration)"),
    ("set_alarm", "alarm at [date_time: two p. m.] on [date_time: friday]", "alarm at [two p. m. on friday](date_time)"),
    ("set_alarm", "alarm at [date_time: eight] o'clock", "alarm at [eight o'clock](date_time)"),
    ("set_alarm", "alarms [date_time: for 6am and 9pm]", "alarms for [6am](date_time) and [9pm](date_time)"),
    ("set_alarm", "set a [label: nap alarm] [date_time: right now]", "set a [nap](label) alarm right now"),
    ("delete_alarm", "drop my [label: morning] alarm", "drop my [morning](date_time) alarm"),
    ("delete_alarm", "drop [date_time: tomorrow's] alarm", "drop [tomorrow](date_time)'s alarm"),
    ("change_alarm", "move it [date_time: from 4 to 5]", "move it from [4](date_time) to [5](date_time)"),
    ("create_event", "a [event_title: meeting] from [date_time: 4] to [date_time: 5]", "a meeting [from 4 to 5](date_time)"),
    ("set_timer", "time [date_time: 1 hour and 30 minutes]", "time [1 hour and 30 minutes](duration)"),
    ("change_timer", "add an [date_time: hour]", "add [an hour](duration)"),
    ("set_timer", "a [date_time: ten minute] timer", "a [ten minute](duration) timer"),
    ("check_weather", "rain in [place_name: Porto], [place_name: Portugal]", "rain in [Porto, Portugal](place_name)"),
    ("set_alarm", "ring [date_time: 7 am tomorrow] morning", "ring [7 am tomorrow morning](date_time)"),
    ("change_timer", "add 20 minutes to my oven timer", "add [20 minutes](duration) to my [oven](label) timer"),
    ("pause_timer", "hold the current timer", "hold the current timer"),
    ("play_music", "play my [genre: pop] playlist", "play my [pop](playlist) playlist"),
    ("play_music", "play the [artist: Kinks]", "play [the Kinks](artist)"),
    ("create_reminder", "to [todo: get a run in] [date_time: monday]", "to [get a run in](todo) [monday](date_time)"),
    ("make_call", "ring my [person_name: son], [person_name: Olaf]", "ring my [son, Olaf](person_name)"),
    ("make_call", "ring my [person_name: mum], [person_name: dad]", "ring my [mum](relationship), [dad](relationship)"),
    ("send_text", "say [message: hi] and ask if [message: it fits]", "say [hi and ask if it fits](message)"),
    ("check_weather", "rain in [place_name: my area]", "rain in my area"),
    ("find_place", "find [place_name: the nearest Wendy's]", "find the nearest [Wendy's](place_name)"),
    ("play_music", "play [playlist: my gym playlist]", "play my [gym](playlist) playlist"),
    ("play_music", "play [genre: 80]'s [genre: rock] [date_time: today]", "play [80's rock](genre) today"),
]
NESTED = [
    (
        "create_reminder",
        "Remind me to call Ida at noon",
        "[IN:CREATE_REMINDER [SL:PERSON_REMINDED me ] [SL:TODO [IN:CREATE_CALL [SL:CONTACT Ida ] ] ] [SL:DATE_TIME at noon ] ]",
        "Remind me to [call Ida](todo) at [noon](date_time)",
    ),
    (
        "delete_reminder",
        "Forget my tea with Ida on Monday",
        "[IN:DELETE_REMINDER Forget [SL:TODO [IN:GET_TODO [SL:TODO my tea ] with [SL:ATTENDEE Ida ] [SL:DATE_TIME on Monday ] ] ] ]",
        "Forget my [tea with Ida](todo) on [Monday](date_time)",
    ),
    (
        "get_directions",
        "from home to my mom's house",
        "[IN:GET_DIRECTIONS from [SL:SOURCE [IN:GET_LOCATION_HOME home ] ] to [SL:DESTINATION [IN:GET_LOCATION_HOME [SL:CONTACT_RELATED my ] [SL:TYPE_RELATION mom ] 's house ] ] ]",
        "from [home](place_name) to my [mom](person_name)'s house",
    ),
    (
        "delete_alarm",
        "scrap the 11pm alarm",
        "[IN:DELETE_ALARM scrap the [SL:ALARM_NAME [IN:GET_TIME [SL:DATE_TIME 11 pm ] ] ] alarm ]",
        "scrap the [11pm](date_time) alarm",
    ),
]
# fmt: on


@pytest.mark.parametrize(("intent", "theirs", "ours"), FLAT)
def test_edges_follow_our_rules(recipe, intent, theirs, ours):
    text, marked = read_massive_markup(theirs)
    assert labelled(recipe, intent, text, marked) == ours


@pytest.mark.parametrize(("intent", "text", "form", "ours"), NESTED)
def test_nested_forms_become_flat(recipe, intent, text, form, ours):
    marked = flatten(read_tree(text, form), text, recipe.slot_table)
    assert labelled(recipe, intent, text, marked) == ours
