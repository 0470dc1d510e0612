-- Version 1 of the record. A change here needs a new version, and a migration
-- from this one.

CREATE TABLE problems (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    -- A teacher's folder, from the practice folder if it lies inside.
    -- NULL for a built-in problem.
    folder TEXT,
    -- How many of the problem's own hints were given.
    hints_given INTEGER NOT NULL DEFAULT 0
) STRICT;

-- A failing input may be megabytes long, and comes up again and again, so it is
-- kept once.
CREATE TABLE inputs (
    id INTEGER PRIMARY KEY,
    problem INTEGER NOT NULL REFERENCES problems,
    contents TEXT NOT NULL
) STRICT;

CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    problem INTEGER NOT NULL REFERENCES problems,
    -- Seconds since 1970, in UTC.
    time INTEGER NOT NULL DEFAULT (unixepoch()),
    verdict TEXT NOT NULL,
    -- 1 for an AC within the problem's own limits.
    solves INTEGER NOT NULL,
    mistake TEXT,
    input INTEGER REFERENCES inputs,
    -- How many steps of the hints about this attempt were given.
    hints_given INTEGER NOT NULL DEFAULT 0,
    -- Those steps, as JSON.
    hints TEXT NOT NULL,
    -- NULL for a command.
    source TEXT,
    -- As `judge --json` prints it in English, without the failing input and
    -- with long outputs cut.
    report TEXT NOT NULL,
    -- The keys of the report that differ in Korean.
    report_ko TEXT NOT NULL
) STRICT;
