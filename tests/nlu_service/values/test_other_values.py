import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.nlu_service.values.resolving import resolved


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("5 minutes", 300),
        ("five more minutes", 300),
        ("another 10 mins", 600),
        ("twenty second", 20),
        ("forty-five seconds", 45),
        ("a 20-minute", 1200),
        ("an hour and a half", 5400),
        ("one and a half hours", 5400),
        ("1.5 hours", 5400),
        ("1 1/2 hours", 5400),
        ("2½ minutes", 150),
        ("one point five minutes", 90),
        ("half an hour", 1800),
        ("a half hour", 1800),
        ("three quarters of an hour", 2700),
        ("an hour and a quarter", 4500),
        ("a couple of minutes", 120),
        ("two and three quarter hours", 9900),
        ("a third of an hour", 1200),
        ("point five hours", 1800),
        ("5 minutes 30", 330),
        ("1,000 seconds", 1000),
        ("1h30", 5400),
        ("1h 5m 10s", 3910),
        ("an hour twenty", 4800),
        ("2 hours, 30 minutes and 5 seconds", 9005),
        ("one hundred and twenty seconds", 120),
        ("01:30:00", 5400),
        ("half a second", 0.5),
        ("a fortnight", 14 * 86400),
        ("10 mintues", 600),
    ],
)
def test_durations(text, seconds):
    assert resolved("duration", text) == {"seconds": seconds}


@pytest.mark.parametrize(
    ("slot_type", "text", "written"),
    [
        ("phone_no", "(415) 555-0134", "4155550134"),
        ("phone_no", "+44 (0)20 7946 0958", "+442079460958"),
        ("phone_no", "plus one four one five five five five oh one three four", "+14155550134"),
        ("phone_no", "one eight hundred five five five twelve twelve", "18005551212"),
        ("phone_no", "oh seven double one triple 2 forty-five", "071122245"),
        ("phone_no", "nine one one", "911"),
        ("phone_no", "٠١٢٣٤٥", "012345"),
        ("email_address", "Ann.Lee@Example.COM", "Ann.Lee@example.com"),
        ("email_address", "Ann dot Lee at example dot com", "ann.lee@example.com"),
        ("email_address", "j underscore lee ninety two at mail.org", "j_lee92@mail.org"),
        ("email_address", "a n n @ example . co . uk", "ann@example.co.uk"),
        ("email_address", "ravi capital K at the rate example dot in", "ravik@example.in"),
        ("website", "triple w dot example dot com", "www.example.com"),
        ("website", "example dot com", "example.com"),
        ("website", "w w w dot BBC dot co dot uk slash news", "www.bbc.co.uk/news"),
        ("website", "stack overflow dot com forward slash jobs", "stackoverflow.com/jobs"),
        ("website", "HTTPS://Example.com/Path?q=A", "https://example.com/Path?q=A"),
        ("website", "192.168.0.1:8080", "192.168.0.1:8080"),
    ],
)
def test_written_forms(slot_type, text, written):
    assert resolved(slot_type, text) == written


@pytest.mark.parametrize(
    ("slot_type", "text"),
    [
        *(("duration", text) for text in ("", "5", "1:30", "a few minutes", "2 months", "5 pm")),
        ("duration", "5 minutes and 10 minutes"),
        ("website", "example dot com and then"),
        *(("phone_no", text) for text in ("", "voicemail", "12", "555 double", "555+1", "1" * 30)),
        *(("email_address", text) for text in ("ann", "ann at work", "a@b@c.com", "@example.com")),
        *(("website", text) for text in ("netflix", "hacker news", "javascript:alert(1)//a.com")),
    ],
)
def test_what_is_unclear_has_no_value(slot_type, text):
    assert resolved(slot_type, text) is None


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text() | st.text("0123456789²+ .@/hm"))
def test_any_text_gives_a_sound_value_or_none(text):
    assert (resolved("duration", text) or {"seconds": 0})["seconds"] >= 0
    assert (resolved("phone_no", text) or "0").lstrip("+").isdigit()
    assert (resolved("email_address", text) or "@").count("@") == 1
    assert " " not in (resolved("website", text) or "")


@pytest.mark.parametrize(
    ("text", "number", "unit"),
    [
        ("50%", 50, "percent"),
        ("level seven", 7, None),
        ("a hundred and five", 105, None),
        ("1,234.5", 1234.5, None),
        ("minus two point oh five degrees", -2.05, "degree"),
        ("half", 0.5, None),
        ("three quarters", 0.75, None),
        ("2 1/2 km", 2.5, "kilometer"),
        ("two and a half", 2.5, None),
        ("the twenty-first", 21, None),
        ("a dozen and a half", 18, None),
        ("3rd", 3, None),
        ("$20", 20, "dollar"),
    ],
)
def test_numbers(text, number, unit):
    assert resolved("number", text) == {"number": number, "unit": unit}


@pytest.mark.parametrize("text", ["", "many", "3 pizzas", "1/0", "five six", "1.2.3", "9" * 99])
def test_what_is_not_one_number_has_no_value(text):
    assert resolved("number", text) is None


@pytest.mark.parametrize(
    ("slot_type", "text", "value"),
    [
        ("setting_type", "Wi-Fi", "wifi"),
        ("setting_type", "flight mode", "airplane_mode"),
        ("setting_type", "warp drive", None),
        ("setting_value", "louder", "up"),
        ("setting_value", "Disable", "off"),
        ("setting_value", "seven", {"number": 7, "unit": None}),
        ("setting_value", "purple", None),
    ],
)
def test_settings(slot_type, text, value):
    assert resolved(slot_type, text) == value
