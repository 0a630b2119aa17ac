BEGIN TRANSACTION;
CREATE TABLE boards (
    board TEXT, raw INTEGER, record INTEGER, mark TEXT, PRIMARY KEY (board, raw));
INSERT INTO "boards" VALUES('b',0,2,'');
CREATE TABLE events (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, board TEXT, seen REAL, body TEXT);
INSERT INTO "events" VALUES(1,'b',1.79820174243474960327e+09,'{"version": 1, "seq": 0, "board": "b", "type": "dart", "id": "b-1-0", "record": 1, "time": "", "late": false, "dart": "S1"}');
INSERT INTO "events" VALUES(2,'b',1.79820174243480157853e+09,'{"version": 1, "seq": 0, "board": "b", "type": "dart", "id": "b-2-0", "record": 2, "time": "", "late": false, "dart": "S1"}');
CREATE TABLE targets (
    target TEXT, board TEXT, seq INTEGER, PRIMARY KEY (target, board));
INSERT INTO "targets" VALUES('one','b',1);
CREATE INDEX by_board ON events (board, seq);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('events',2);
COMMIT;
PRAGMA user_version = 1;
