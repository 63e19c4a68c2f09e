from pydantic import TypeAdapter

from nlu_common.wire.frames import Intent, ParseResult, Slot
from nlu_service.web.rasa import RasaResult, as_rasa


def test_a_role_is_a_field_of_its_own_and_absent_if_there_is_none():
    slots = [Slot(name, "Oslo", 0, 4, 1.0, None, None, False) for name in ("city:from", "city")]
    result = ParseResult(
        None,
        Intent("fly", 1.0),
        slots,
        text="Oslo",
        alternatives=[],
        personalization="anonymous",
        model="model",
    )
    with_role, without = TypeAdapter(RasaResult).dump_python(as_rasa(result))["entities"]
    assert (with_role["entity"], with_role["role"]) == ("city", "from")
    assert without["entity"] == "city"
    assert "role" not in without
