"""Random slips in a file, for fuzzing whatever reads it."""

PIECES = [
    *(bytes([byte]) for byte in b"\0\t\n\r \"'#&*!|>%@,;:-[]{}<>/=9\xe9\xff"),
    *(b"<<: ", b"&a ", b"*a", b"---\n", b"null", b"(none)", b"1e99", b"\\ud83d", b"game"),
]


def damage(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        at, start = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        new = rng.choice([b"", rng.choice(PIECES), rng.choice(PIECES), data[start : start + 30]])
        data[at : at + rng.choice([0, 0, 1, 8])] = new
    return bytes(data)
