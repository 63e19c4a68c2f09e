"""The Lua that changes a record atomically.

A record is one hash, so a cluster works too: the field `record` has its revision and its sealed
bytes, `erased` the last erasure's mark, and each other field a part. In format 1 it is a string,
with what `record` now has.
"""

from personalization_service.storage.stores.base import ERASURE_SECONDS, REVISION_BYTES

RECORD, MARK = "record", "erased"
ERASED = -1
# `found` is "" for no record, or "=" and its revision.
_LOOK = f"""
    local key = KEYS[1]
    local value, mark = redis.pcall('HGET', key, '{RECORD}'), false
    local is_string = type(value) == 'table'
    if is_string then
        if not string.find(value.err, 'WRONGTYPE') then return value end
        value = redis.call('GETRANGE', key, 0, {REVISION_BYTES - 1})
    else
        mark = redis.call('HGET', key, '{MARK}')
    end
    local found = value and '=' .. string.sub(value, 1, {REVISION_BYTES}) or ''
"""
# ARGV: what must be found; the new record; "*" or the known mark; how many parts were sent ahead,
# or -1 to leave the parts be; then each part's id and its bytes, or "" to keep it, those first.
# A write that is sent again after a broken connection may find itself.
# The first write is one that a full Redis refuses, since it checks no later one.
SWAP = f"""{_LOOK}
    if mark and ARGV[3] ~= '*' and ARGV[3] ~= '=' .. mark then return {ERASED} end
    if found ~= ARGV[1] then return value == ARGV[2] and 1 or 0 end
    for sent = 1, tonumber(ARGV[4]) do
        if is_string or redis.call('HEXISTS', key, ARGV[3 + 2 * sent]) == 0 then return 0 end
    end
    if is_string then
        redis.call('SET', key, '')
        redis.call('DEL', key)
    end
    redis.call('HSET', key, '{RECORD}', ARGV[2])
    redis.call('PERSIST', key)
    if ARGV[4] ~= '-1' then
        local kept = {{['{RECORD}'] = true, ['{MARK}'] = true}}
        for at = 5, #ARGV, 2 do
            kept[ARGV[at]] = true
            if ARGV[at + 1] ~= '' then redis.call('HSET', key, ARGV[at], ARGV[at + 1]) end
        end
        for _, field in ipairs(redis.call('HKEYS', key)) do
            if not kept[field] then redis.call('HDEL', key, field) end
        end
    end
    return 1
"""
# ARGV: "*" or what must be found; the new mark. A full Redis lets a script go on after a DEL.
ERASE = f"""{_LOOK}
    if ARGV[1] ~= '*' and found ~= ARGV[1] and mark ~= ARGV[2] then return 0 end
    redis.call('DEL', key)
    redis.call('HSET', key, '{MARK}', ARGV[2])
    redis.call('EXPIRE', key, {ERASURE_SECONDS})
    return 1
"""
# Tries each command that records need on a key of no record, and names those that are refused.
REFUSED_COMMANDS = """
    local refused = {}
    for _, command in ipairs({
        {'DEL'}, {'SET', ''}, {'GET'}, {'GETRANGE', 0, 0}, {'DEL'}, {'HSET', 'a', ''},
        {'HGET', 'a'}, {'HMGET', 'a'}, {'HGETALL'}, {'HKEYS'}, {'EXPIRE', 1}, {'PERSIST'},
        {'HEXISTS', 'a'}, {'HDEL', 'a'},
    }) do
        local reply = redis.pcall(command[1], KEYS[1], unpack(command, 2))
        local cause = type(reply) == 'table' and reply.err or ''
        if cause:find("can't run") or cause:find('permission') or cause:find('Unknown') then
            table.insert(refused, command[1])
        end
    end
    return refused
"""
