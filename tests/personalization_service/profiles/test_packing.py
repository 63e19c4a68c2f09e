import json

import pytest

from personalization_service.entries import Entry
from personalization_service.profiles import packing


@pytest.mark.parametrize("count", [0, 1, 500, 501, 1_200])
def test_lists_come_back_as_they_were_packed(count):
    entries = [Entry(f"{n}\n", 'Zoë "\r\u2028]', ("😀",) * (n % 3)) for n in range(count)]
    packed = packing.pack_profile({"a": packing.pack_list(entries), "b": packing.pack_list([])})
    lists = packing.unpack_profile(packed)
    assert (lists["a"].length, packing.unpack_list(lists["a"])) == (count, entries)

    shown = [{"id": e.id, "name": e.name, "aliases": list(e.aliases)} for e in entries]
    assert json.loads(packing.profile_as_json(lists)) == {"a": shown, "b": []}
    assert json.loads(packing.list_as_json(lists["a"], {"0\n", "1100\n"})) == shown[::1_100]
