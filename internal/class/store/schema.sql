-- Version 2 of a course's record. The package record says what each column means.
-- Lists and the teacher's place are JSON, and times are seconds since 1970.

CREATE TABLE course ( -- it has one row
    secret        BLOB,             -- that codes were made from, in a folder that was migrated
    has_old_files INTEGER NOT NULL, -- they are in this record, and have yet to be set aside
    roster_header TEXT NOT NULL     -- the headings of students.identity
);

CREATE TABLE students (
    id        INTEGER PRIMARY KEY,
    name      TEXT NOT NULL,
    code      TEXT NOT NULL,
    is_listed INTEGER NOT NULL,
    school_id TEXT NOT NULL,
    email     TEXT NOT NULL,
    identity  TEXT NOT NULL
);

CREATE TABLE lessons (
    id     INTEGER PRIMARY KEY,
    name   TEXT NOT NULL,
    title  TEXT NOT NULL,
    folder TEXT NOT NULL
);

CREATE TABLE questions (
    id           INTEGER PRIMARY KEY,
    lesson       INTEGER NOT NULL REFERENCES lessons,
    label        TEXT NOT NULL,
    page         INTEGER NOT NULL,
    is_retired   INTEGER NOT NULL,
    wording      TEXT NOT NULL,
    setting      TEXT NOT NULL,
    choices      TEXT NOT NULL,
    choice_order TEXT NOT NULL,
    right_choice INTEGER NOT NULL -- an index into choices; -1 in a poll, -2 if unknown, -3 in a game
);

CREATE TABLE classes (
    id             INTEGER PRIMARY KEY,
    name           TEXT NOT NULL,
    code           TEXT NOT NULL,
    code_is_secret INTEGER NOT NULL,
    has_roster     INTEGER NOT NULL,
    saved_at       TEXT NOT NULL,
    ended          INTEGER NOT NULL,
    following      INTEGER NOT NULL,
    place          TEXT NOT NULL,
    released       TEXT NOT NULL,
    quick_polls    INTEGER NOT NULL
);

CREATE TABLE seats (
    class       INTEGER NOT NULL REFERENCES classes,
    student     INTEGER NOT NULL REFERENCES students,
    resume_code TEXT NOT NULL,
    removed     INTEGER NOT NULL,
    token_salt  TEXT NOT NULL,
    PRIMARY KEY (class, student)
) WITHOUT ROWID;

CREATE TABLE votings (
    class    INTEGER NOT NULL REFERENCES classes,
    question INTEGER NOT NULL REFERENCES questions,
    round    INTEGER NOT NULL,
    stage    INTEGER NOT NULL, -- 0 open, 1 closed, 2 its answer was shown
    PRIMARY KEY (class, question)
) WITHOUT ROWID;

CREATE TABLE events (
    number      INTEGER PRIMARY KEY,
    class       INTEGER NOT NULL REFERENCES classes,
    student     INTEGER NOT NULL REFERENCES students,
    question    INTEGER NOT NULL REFERENCES questions,
    kind        INTEGER NOT NULL, -- 1 a vote, 2 own work, 3 a game, 4 shown the answer
    round       INTEGER NOT NULL,
    choice      INTEGER NOT NULL, -- an index into questions.choices, or -1
    digit       INTEGER NOT NULL,
    was_right   INTEGER NOT NULL,
    time        INTEGER NOT NULL,
    zone_offset INTEGER NOT NULL
);

PRAGMA user_version = 2;
