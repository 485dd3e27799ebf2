ALTER TABLE `posts` RENAME TO `announcements`;--> statement-breakpoint
ALTER TABLE `letters` RENAME TO `dms`;--> statement-breakpoint
ALTER TABLE `questions` RENAME TO `confirmations`;--> statement-breakpoint
DROP INDEX `posts_by_game`;--> statement-breakpoint
CREATE INDEX `announcements_by_game` ON `announcements` (`game_id`);--> statement-breakpoint
DROP INDEX `one_letter_of_a_kind`;--> statement-breakpoint
CREATE UNIQUE INDEX `one_dm_of_a_kind` ON `dms` (`game_id`,`user_id`,`kind`);--> statement-breakpoint
DROP INDEX `letters_by_queue`;--> statement-breakpoint
CREATE INDEX `dms_by_queue` ON `dms` (`first`,`urgent`);--> statement-breakpoint
DROP INDEX `letters_by_time`;--> statement-breakpoint
CREATE INDEX `dms_by_time` ON `dms` (`not_before`);--> statement-breakpoint
DROP INDEX `letters_by_user`;--> statement-breakpoint
CREATE INDEX `dms_by_user` ON `dms` (`user_id`);--> statement-breakpoint
DROP INDEX `questions_by_age`;--> statement-breakpoint
CREATE INDEX `confirmations_by_age` ON `confirmations` (`asked_at`);--> statement-breakpoint
CREATE INDEX `diaries_by_game` ON `messages` (`game_id`,`seat`,`turn`) WHERE is_diary = 1;--> statement-breakpoint
UPDATE marks SET name = 'restore-id' WHERE name = 'timeline';--> statement-breakpoint
-- The deletions that had yet to follow a gap in the clock.
UPDATE games SET wake_at = wake_at + (value ->> '$.gap') FROM marks
WHERE name = 'expiry-backlog' AND status NOT IN ('lobby', 'running')
	AND wake_at > coalesce(value ->> '$.after', wake_at - 1) AND wake_at < coalesce(value ->> '$.before', wake_at + 1);
--> statement-breakpoint
DELETE FROM marks WHERE name = 'expiry-backlog';--> statement-breakpoint
DELETE FROM unread WHERE message_id <= (
	SELECT up_to FROM read_marks WHERE read_marks.game_id = unread.game_id AND read_marks.seat = unread.seat
);
--> statement-breakpoint
DROP TABLE `read_marks`;--> statement-breakpoint
-- Each field replaces its snapshot's own. A damaged one leaves the snapshot damaged, and not silently older.
-- A JSON function fails on a damaged value, so each is behind a condition or a CASE, whose order SQLite keeps.
WITH RECURSIVE
	fields AS MATERIALIZED (SELECT *, row_number() OVER (PARTITION BY game_id) AS number FROM snapshot_fields),
	folded (game_id, state, number) AS (
		SELECT game_id, state, 0 FROM snapshots WHERE game_id IN (SELECT game_id FROM fields)
		UNION ALL
		SELECT game_id, CASE WHEN json_valid(state) AND json_valid(value) THEN json_set(state, '$.' || name, json(value)) ELSE state || value END, fields.number
		FROM folded JOIN fields USING (game_id) WHERE fields.number = folded.number + 1
	)
UPDATE snapshots SET state = last.state
FROM (SELECT game_id, state, max(number) FROM folded GROUP BY game_id) AS last WHERE last.game_id = snapshots.game_id;
--> statement-breakpoint
DROP TABLE `snapshot_fields`;--> statement-breakpoint
ALTER TABLE `snapshots` DROP COLUMN `version`;--> statement-breakpoint
ALTER TABLE `games` ADD `deadline_at` integer;--> statement-breakpoint
-- No deadline is earlier than the time to wake, and the game's next change works out the real one.
UPDATE games SET deadline_at = wake_at WHERE status = 'running';
--> statement-breakpoint
CREATE INDEX `running_games_by_deadline` ON `games` (`deadline_at`) WHERE status = 'running' and deadline_at is not null;--> statement-breakpoint
-- A field that is missing becomes null, unless something else is given.
UPDATE games SET details = json_object(
	'settings', details -> '$.settings',
	'title', details -> '$.title',
	'inThread', details -> '$.inThread',
	'players', details -> '$.players',
	'formerPlayers', (
		SELECT json_group_array(CASE WHEN type = 'object' THEN json_insert(
			value, '$.step', 0, '$.practice', json(iif(instr(value ->> '$.name', '🤖'), 'true', 'false'))
		) END ORDER BY key) FROM json_each(details, '$.formerPlayers')
	),
	'rollCall', details -> '$.rollCall',
	'repeats', json(coalesce(details -> '$.repeats', '[]')),
	'waiting', json_object(
		'line', json(coalesce(details -> '$.waiting', '[]')),
		'volunteers', details -> '$.volunteers'
	),
	'motions', json_object(
		'open', details -> '$.motions',
		'made', details -> '$.motionsMade'
	),
	'play', json_object(
		'pause', details -> '$.pause',
		'practiceAt', details -> '$.practiceAt',
		'nudgeAt', details -> '$.nudgeAt',
		'countdown', details -> '$.countdown',
		'recordedFrom', details -> '$.recordedFrom',
		'ending', json_insert(details -> '$.ending', '$.winners', NULL),
		'evening', json(coalesce(details -> '$.evening', '{"games":0,"scores":[],"lastFirstSeat":null,"settings":{}}'))
	),
	'lobby', json_object(
		'openedBy', details -> '$.openedBy',
		'startsAt', details -> '$.startsAt',
		'heldUntil', details -> '$.heldUntil',
		'firstPlayerId', details -> '$.firstPlayerId',
		'timeZone', details -> '$.timeZone',
		'previousId', details -> '$.previousId',
		'nextId', details -> '$.nextId',
		'postedAt', coalesce(details ->> '$.postedAt', status_at),
		'barred', json(coalesce(details -> '$.barred', '[]'))
	),
	'hosting', json_object(
		'hostName', details -> '$.hostName',
		'isHostPlayersChoice', details -> '$.isHostPlayersChoice',
		'heir', details -> '$.heir',
		'sawSecrets', details -> '$.sawSecrets',
		'isHostAppointed', json(coalesce(details -> '$.isHostAppointed', 'false')),
		'hostSeenAt', coalesce(details ->> '$.hostSeenAt', status_at)
	),
	'upkeep', json_object(
		'touchedAt', details -> '$.touchedAt',
		'warnedAt', details -> '$.warnedAt',
		'removals', details -> '$.removals',
		'toForget', details -> '$.toForget',
		'heldBeforeRestore', details -> '$.heldBeforeRestore',
		'usedAt', coalesce(details ->> '$.usedAt', (SELECT CAST(value AS integer) FROM marks WHERE name = 'alive-at'), status_at)
	)
)
WHERE CASE WHEN json_valid(details) THEN json_type(details, '$.players') = 'array' END;
--> statement-breakpoint
-- A Village from before these options keeps the rules that it was opened under.
UPDATE games SET details = json_insert(
	details, '$.settings.rules', 'original', '$.settings.pack', NULL, '$.settings.whispers', 'off'
)
WHERE kind = 'village' AND CASE WHEN json_valid(details) THEN json_type(details, '$.settings') = 'object' END;
--> statement-breakpoint
UPDATE snapshots SET state = json_set(
	json_insert(
		state,
		'$.settings.rules', 'original', '$.settings.pack', 'alone', '$.settings.whispers', 'off',
		'$.nextSchedule', NULL, '$.sheriffDealt', json('true'), '$.escapesSinceDeath', 0,
		'$.clock.openedAt', 0, '$.clock.lost', 0, '$.clock.putOff', 0, '$.clock.setAt', 0,
		'$.clock.lastGap', NULL, '$.clock.lastGap.before.lost', 0
	),
	'$.players', (
		SELECT json_group_array(CASE WHEN type = 'object' THEN json_insert(
			json_set(value, '$.idle', max(coalesce(value ->> '$.idle', 0), value ->> '$.missed')),
			'$.handedInOn', 0, '$.death', NULL
		) END ORDER BY key) FROM json_each(state, '$.players')
	)
)
WHERE json_valid(state) AND game_id IN (SELECT id FROM games WHERE kind = 'village');
--> statement-breakpoint
-- A round that was dealt with a menu for the Leader alone has shown the others these fixed ones.
CREATE TEMP TABLE triggers AS SELECT key AS number, value AS words FROM json_each(json_array(
	'Say "honestly"', 'Say "to be fair"', 'Say "by the way"', 'Say "that reminds me"',
	'Say "good point"', 'Say "hang on"', 'Say "apparently"', 'Say "I suppose so"',
	'Say "fair enough"', 'Say "no way"', 'Say "the other day"', 'Say "you know what"',
	'Name a colour', 'Name an animal', 'Name a city or a country', 'Name a day of the week',
	'Mention something to eat', 'Mention the weather', 'Mention a film or a show', 'Mention one of your relatives',
	'Say a number bigger than ten', 'Ask somebody a question by name', 'Pay somebody a compliment', 'Apologise for something small',
	'Say the same word twice in a row', 'Ask somebody to repeat themselves', 'Lean in towards the others', 'Lean right back in your seat',
	'Look up at the ceiling', 'Glance over your shoulder', 'Raise both eyebrows', 'Tilt your head to one side',
	'Nod slowly three times', 'Shake your head while smiling', 'Rest your chin on your hand', 'Cover your mouth as you laugh',
	'Shrug with both shoulders', 'Roll your shoulders back', 'Stretch your neck', 'Stifle a yawn',
	'Take a deep, visible breath', 'Close your eyes for two seconds', 'Squint as if reading small print', 'Rub your hands together',
	'Straighten your collar', 'Give a thumbs up', 'Count something on your fingers', 'Sit up very straight'
));
--> statement-breakpoint
UPDATE snapshots SET state = json_remove(
	json_set(state, '$.round.handfuls', (
		SELECT json_group_array(json(coalesce(
			iif(seat.key = state ->> '$.round.leader', state -> '$.round.suggestions', NULL),
			(SELECT json_group_array(words ORDER BY number) FROM triggers WHERE (number + seat.key) % 8 = 0)
		)) ORDER BY seat.key) FROM json_each(state, '$.present') AS seat
	)),
	'$.round.suggestions'
)
WHERE CASE WHEN json_valid(state) AND game_id IN (SELECT id FROM games WHERE kind = 'after-hours') THEN
	coalesce(json_array_length(state, '$.round.handfuls'), 0) = 0
END;
--> statement-breakpoint
DROP TABLE triggers;--> statement-breakpoint
UPDATE snapshots SET state = json_insert(
	iif(state ->> '$.phase.name' = 'ballot', json_insert(state, '$.phase.unconfirmed', json_array()), state),
	'$.round.decoys', json_array()
)
WHERE json_valid(state) AND game_id IN (SELECT id FROM games WHERE kind = 'after-hours');
--> statement-breakpoint
-- Such a picture knew who had changed but not how, so its report goes without it.
UPDATE announcements SET screen = json_remove(screen, '$.picture')
WHERE CASE WHEN json_valid(screen) THEN
	screen ->> '$.picture.sketch.kind' = 'glance' AND screen -> '$.picture.sketch.changes' IS NULL
END;
--> statement-breakpoint
-- Node's `Intl` took these names, and the time zone database has dropped them.
CREATE TEMP TABLE zones AS SELECT 'SystemV/' || column1 AS old, column2 AS new FROM (VALUES
	('AST4', 'Etc/GMT+4'),
	('AST4ADT', 'America/Halifax'),
	('CST6', 'Etc/GMT+6'),
	('CST6CDT', 'America/Chicago'),
	('EST5', 'Etc/GMT+5'),
	('EST5EDT', 'America/New_York'),
	('HST10', 'Etc/GMT+10'),
	('MST7', 'Etc/GMT+7'),
	('MST7MDT', 'America/Denver'),
	('PST8', 'Etc/GMT+8'),
	('PST8PDT', 'America/Los_Angeles'),
	('YST9', 'Etc/GMT+9'),
	('YST9YDT', 'America/Anchorage')
);
--> statement-breakpoint
UPDATE guilds SET time_zone = new FROM zones WHERE time_zone = old;--> statement-breakpoint
-- This finds both `zone` and `timeZone`, and no name that a person typed, whose quotes are escaped.
UPDATE games SET details = replace(details, 'one":"' || old || '"', 'one":"' || new || '"') FROM zones
WHERE instr(details, 'SystemV/') AND instr(details, 'one":"' || old || '"');
--> statement-breakpoint
UPDATE snapshots SET state = replace(state, 'one":"' || old || '"', 'one":"' || new || '"') FROM zones
WHERE instr(state, 'SystemV/') AND instr(state, 'one":"' || old || '"');
--> statement-breakpoint
UPDATE confirmations SET act = replace(act, 'one":"' || old || '"', 'one":"' || new || '"') FROM zones
WHERE instr(act, 'SystemV/') AND instr(act, 'one":"' || old || '"');
--> statement-breakpoint
DROP TABLE zones;
