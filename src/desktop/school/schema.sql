-- Times are in seconds since 1970. An exercise goes by the key that its lesson's points are filed under.
CREATE TABLE school (secret TEXT NOT NULL) STRICT;

CREATE TABLE class (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    is_open INTEGER NOT NULL DEFAULT 1,
    is_paused INTEGER NOT NULL DEFAULT 0,
    note TEXT NOT NULL DEFAULT '',
    noted INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE pupil (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES class ON DELETE CASCADE,
    name TEXT NOT NULL,
    -- Random. A browser keeps unconfirmed work under it.
    key TEXT NOT NULL,
    -- A hexadecimal digit for each picture.
    password TEXT NOT NULL,
    -- Since when it has been up.
    hand INTEGER,
    -- Counts the changes of the pupil's files.
    revision INTEGER NOT NULL DEFAULT 0,
    UNIQUE (class, name)
) STRICT;

CREATE TABLE session (
    token TEXT PRIMARY KEY,
    pupil INTEGER NOT NULL REFERENCES pupil ON DELETE CASCADE,
    used INTEGER NOT NULL
) STRICT;

CREATE TABLE file (
    pupil INTEGER NOT NULL REFERENCES pupil ON DELETE CASCADE,
    path TEXT NOT NULL,
    revision INTEGER NOT NULL,
    -- The tab that wrote it, and its count of its own changes.
    writer TEXT NOT NULL,
    serial INTEGER NOT NULL,
    -- In milliseconds, by the pupil's device. With none it has been removed.
    time INTEGER,
    size INTEGER NOT NULL,
    -- With none it is a folder.
    bytes BLOB,
    PRIMARY KEY (pupil, path)
) STRICT;
CREATE INDEX file_by_revision ON file (pupil, revision, size, time);

CREATE TABLE assignment (
    class INTEGER NOT NULL REFERENCES class ON DELETE CASCADE,
    exercise TEXT NOT NULL,
    position INTEGER NOT NULL,
    -- 2: today's; 1: an earlier one, still open; 0: only in the gradebook.
    state INTEGER NOT NULL,
    -- Of a teacher's own: when it was stored, its folder as a zip, and the same for pupils.
    stored INTEGER,
    folder BLOB,
    edition BLOB,
    PRIMARY KEY (class, exercise)
) STRICT;

-- What the pupil's checks have come to.
CREATE TABLE trial (
    pupil INTEGER NOT NULL REFERENCES pupil ON DELETE CASCADE,
    exercise TEXT NOT NULL,
    points INTEGER NOT NULL,
    best INTEGER NOT NULL,
    -- How many checks in a row have failed and gained nothing.
    failures INTEGER NOT NULL,
    -- What the last one's mistake has in common with others', and its words.
    kind TEXT,
    mistake TEXT,
    PRIMARY KEY (pupil, exercise)
) STRICT;

CREATE TABLE mark (
    pupil INTEGER NOT NULL REFERENCES pupil ON DELETE CASCADE,
    exercise TEXT NOT NULL,
    -- When the work that counts was handed in, and what the server's run of it gave.
    time INTEGER,
    points INTEGER NOT NULL DEFAULT 0,
    reason TEXT,
    -- The teacher's points for the parts that need a person, and in the place of all.
    extra INTEGER,
    total INTEGER,
    comment TEXT NOT NULL DEFAULT '',
    is_returned INTEGER NOT NULL DEFAULT 0,
    -- The work has changed since the teacher last saved this mark.
    is_new INTEGER NOT NULL DEFAULT 0,
    -- A project's zip.
    work BLOB,
    PRIMARY KEY (pupil, exercise)
) STRICT;

-- Hand-ins that have been confirmed and not yet marked.
CREATE TABLE hand_in (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pupil INTEGER NOT NULL REFERENCES pupil ON DELETE CASCADE,
    exercise TEXT NOT NULL,
    time INTEGER NOT NULL,
    work BLOB NOT NULL
) STRICT;
