"""The abbreviations of time zones, which are the same in every language."""

from nlu_common.values.lexicon import lexicon

# People say EST all year, so each stands for its zone's clock, whatever the season.
ZONE_ABBREVIATIONS = lexicon(
    {
        "@UTC": "utc|gmt",
        "@Europe/Berlin": "ce[s]t",
        "@Europe/Athens": "ee[s]t",
        "@Europe/Moscow": "msk",
        "@Asia/Singapore": "sgt",
        "@Asia/Hong_Kong": "hkt",
        "@Asia/Tokyo": "jst",
        "@Asia/Seoul": "kst",
        "@Australia/Sydney": "ae(s|d)t",
        "@Australia/Perth": "awst",
        "@Pacific/Auckland": "nz(s|d)t",
        "@Pacific/Honolulu": "hst",
        "@Africa/Johannesburg": "sast",
        "@America/Anchorage": "ak(s|d)t",
        "@America/New_York": "edt",
        "@America/Chicago": "cdt",
        "@America/Denver": "m(s|d)t",
        "@America/Los_Angeles": "p(s|d)t",
    }
) | {
    # The database counts its offsets the other way.
    f"{name} {sign} {hours}": f"@Etc/GMT{opposite}{hours}"
    for name in ("utc", "gmt")
    for sign, opposite in (("+", "-"), ("-", "+"))
    for hours in range(1, 13)
}
