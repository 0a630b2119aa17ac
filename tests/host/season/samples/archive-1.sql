PRAGMA application_id = 1130916971;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE contents (number INTEGER, content TEXT, tags TEXT);
INSERT INTO "contents" VALUES(2,'cricket	ann, cat
t20
','{}');
INSERT INTO "contents" VALUES(3,'shanghai	ann, cat
s1
','{}');
CREATE TABLE copies (
        number INTEGER NOT NULL REFERENCES logs, copy INTEGER NOT NULL, text TEXT NOT NULL,
        source TEXT NOT NULL, differs INTEGER NOT NULL, PRIMARY KEY (number, copy));
INSERT INTO "copies" VALUES(1,1,'game x01 start=280
players Anne, Player 2
tag id one
T20 T20 S20
','standard input',1);
CREATE TABLE figures (
        number INTEGER, person TEXT, seat INTEGER, result TEXT, legs_won INTEGER,
        legs_lost INTEGER, darts INTEGER, points INTEGER, nine_darts INTEGER, nine_points INTEGER, attempts INTEGER, checkouts INTEGER, tons INTEGER, ton_forties INTEGER, one_eighties INTEGER, mark_darts INTEGER, marks INTEGER,
        high_finish INTEGER, best_leg INTEGER, beds BLOB, PRIMARY KEY (number, person));
INSERT INTO "figures" VALUES(2,'ann',0,NULL,0,0,0,0,0,0,0,0,0,0,0,1,3,NULL,NULL,X'B4');
INSERT INTO "figures" VALUES(2,'cat',1,NULL,0,0,0,0,0,0,0,0,0,0,0,0,0,NULL,NULL,X'');
INSERT INTO "figures" VALUES(3,'ann',0,NULL,0,0,0,0,0,0,0,0,0,0,0,0,0,NULL,NULL,X'21');
INSERT INTO "figures" VALUES(3,'cat',1,NULL,0,0,0,0,0,0,0,0,0,0,0,0,0,NULL,NULL,X'');
INSERT INTO "figures" VALUES(1,'ann',0,'won',1,0,5,280,5,280,1,1,1,0,1,0,0,100,5,X'B4B4B4B494');
INSERT INTO "figures" VALUES(1,'bob',1,'lost',0,1,3,45,3,45,0,0,0,0,0,0,0,NULL,NULL,X'');
CREATE TABLE ids (id TEXT PRIMARY KEY, number INTEGER NOT NULL REFERENCES logs);
INSERT INTO "ids" VALUES('one',1);
INSERT INTO "ids" VALUES('0cf9779531209a17',2);
INSERT INTO "ids" VALUES('7cd414cd9e51d673',3);
CREATE TABLE logs (
        number INTEGER PRIMARY KEY, text TEXT NOT NULL, source TEXT NOT NULL,
        place INTEGER NOT NULL, filed TEXT NOT NULL, date_order TEXT,
        keep_going INTEGER NOT NULL, date TEXT, event TEXT, void INTEGER NOT NULL DEFAULT 0);
INSERT INTO "logs" VALUES(1,'game x01 start=280
players Anne, Player 2
tag id one
T20 T20 T20
visit 45
T20 D20
','standard input',0,'2026-12-25',NULL,0,'2026-03-06','Cup',0);
INSERT INTO "logs" VALUES(2,'game cricket
players Ann, Cat
T20
','standard input',1,'2026-12-25',NULL,0,NULL,NULL,0);
INSERT INTO "logs" VALUES(3,'game shanghai
players Ann, Cat
S1
','standard input',2,'2026-12-25',NULL,0,NULL,NULL,1);
CREATE TABLE made_by (code TEXT);
INSERT INTO "made_by" VALUES('545210238802652368cc4f91003b631229da8420901c6894627b5f1d65cf0ab9');
CREATE TABLE matches (
        number INTEGER PRIMARY KEY, date TEXT, time TEXT, date_assumed INTEGER, event TEXT,
        event_key TEXT, counted INTEGER, game TEXT, options TEXT, trouble TEXT, result TEXT);
INSERT INTO "matches" VALUES(1,'2026-03-06','',0,'Cup','cup',1,'x01','x01 start=280 in=straight out=double legs=1 opener=alternate sets=1 bull=split rounds=0','','{"players": ["Ann", "Bob"], "scores": [0, 235], "legs": [1, 0], "finished": true, "winners": ["Ann"], "title": "x01 start=280", "tags": {"id": "one"}}');
INSERT INTO "matches" VALUES(2,'2026-12-25','',1,'','',1,'cricket','cricket scoring=standard low=15 legs=1 opener=alternate','','{"players": ["Ann", "Cat"], "scores": [0, 0], "legs": [0, 0], "finished": false, "winners": [], "title": "cricket", "tags": {}}');
INSERT INTO "matches" VALUES(3,'2026-12-25','',1,'','',0,'shanghai','shanghai rounds=7','','{"players": ["Ann", "Cat"], "scores": [1, 0], "finished": false, "winners": [], "title": "shanghai", "tags": {}}');
CREATE TABLE people (person TEXT PRIMARY KEY, name TEXT NOT NULL, merged_into TEXT REFERENCES people);
INSERT INTO "people" VALUES('anne','Anne','ann');
INSERT INTO "people" VALUES('player 2','Player 2',NULL);
INSERT INTO "people" VALUES('cat','Cat',NULL);
INSERT INTO "people" VALUES('bob','Bob',NULL);
INSERT INTO "people" VALUES('ann','Ann',NULL);
CREATE TABLE renames (
        number INTEGER NOT NULL REFERENCES logs, logged TEXT NOT NULL, name TEXT NOT NULL,
        PRIMARY KEY (number, logged));
INSERT INTO "renames" VALUES(1,'player 2','Bob');
CREATE INDEX by_person ON figures (person);
CREATE INDEX by_content ON contents (content);
CREATE INDEX contents_of ON contents (number);
CREATE INDEX by_source ON logs (source, place);
CREATE INDEX troubled ON matches (number) WHERE trouble != '';
COMMIT;
