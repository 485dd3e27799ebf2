-- Release 0.1.0 stored sides, roles, marks, headlines and the details of facts in English.
-- Notes, an ending's own facts and the sketches in waiting mail hold only ids and triggers already.
-- A JSON function fails on a damaged value, so each is behind a CASE, whose order SQLite keeps.

-- What to merge into a fact, by its event and its old detail. No row is about a trigger.
CREATE TEMP TABLE fact_patches (
	event text, words text, patch text, PRIMARY KEY (event, words)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TEMP TABLE role_patches (words text PRIMARY KEY, patch text) WITHOUT ROWID;
--> statement-breakpoint
CREATE TEMP TABLE headlines (words text PRIMARY KEY, headline text) WITHOUT ROWID;
--> statement-breakpoint
-- No count was higher than the twelve rounds of the longest match.
CREATE TEMP TABLE numbers AS
SELECT value AS n FROM json_each('[0,1,2,3,4,5,6,7,8,9,10,11,12]');
--> statement-breakpoint
CREATE TEMP TABLE roles AS
SELECT value AS words, iif(value = 'Zombie Noble', 'noble', lower(replace(value, ' ', '-'))) AS id
FROM json_each('[
	"Helper", "Blocker",
	"Detective", "Leader", "Follower", "No role",
	"Werewolf", "Doctor", "Psychic", "Zombie Noble", "Priest", "Hunter", "Escape Artist", "Citizen"
]');
--> statement-breakpoint
INSERT INTO role_patches
SELECT words, json_object('role', id) FROM roles
UNION ALL
SELECT 'Drone (was ' || words || ')', json_object('role', 'drone', 'was', id) FROM roles;
--> statement-breakpoint
INSERT INTO headlines
SELECT column1, json_object('id', column2) FROM (VALUES
	('No winner', 'no-winner'),
	('Reset, with no winner', 'reset'),
	('Helpers win', 'helpers-win'),
	('Blockers win', 'blockers-win'),
	('Citizens win', 'citizens-win'),
	('Werewolves win', 'werewolves-win'),
	('Zombies win', 'zombies-win'),
	('Draw', 'draw')
)
UNION ALL
SELECT
	format('Match over: Group %d, Detectives %d', a.n, b.n),
	json_object('id', 'match-over', 'counts', json_object('group', a.n, 'detective', b.n))
FROM numbers AS a, numbers AS b;
--> statement-breakpoint
INSERT INTO fact_patches
SELECT column1, column2, json_object('detail', column3) FROM (VALUES
	('vote', 'Yes', 'yes'),
	('vote', 'No', 'no'),
	('vote-result', 'Approved', 'approved'),
	('vote-result', 'Rejected', 'rejected'),
	('mission-result', 'Failed: three teams rejected', 'teams-rejected'),
	('office', 'Mayor', 'mayor'),
	('office', 'Sheriff', 'sheriff'),
	('check-in', 'no guess', 'no-guess'),
	('check-in', 'wrong guess', 'wrong-guess'),
	('check-in', 'right guess', 'right-guess'),
	('round-result', 'Detective wins. The Detective named the Leader.', 'leader-named'),
	('round-result', 'Group wins. The Detective guessed wrong twice.', 'out-of-guesses'),
	('round-result', 'Group wins. The vote caught the Detective.', 'detective-caught'),
	('round-result', 'Detective wins. Two votes failed to catch the Detective.', 'out-of-votes'),
	('round-result', 'Group wins. The clock ran out.', 'out-of-time')
)
UNION ALL
SELECT 'role', words, json_object('detail', id) FROM roles
UNION ALL
SELECT 'result', words, json_object('detail', headline ->> 'id') FROM headlines
UNION ALL
SELECT 'away', format('%d', n), json_object('detail', NULL, 'counts', json_object('turns', n))
FROM numbers
UNION ALL
SELECT
	'mission-result',
	format('%s: %d Pass, %d Fail', iif(fails.n = 0, 'Succeeded', 'Failed'), passes.n, fails.n),
	json_object(
		'detail', iif(fails.n = 0, 'succeeded', 'failed'),
		'counts', json_object('passes', passes.n, 'fails', fails.n)
	)
FROM numbers AS passes, numbers AS fails;
--> statement-breakpoint
UPDATE facts SET facts = (
	SELECT '[' || group_concat(CASE fact.type
		WHEN 'object' THEN coalesce((
			SELECT json_patch(fact.value, patch) FROM fact_patches
			WHERE event = fact.value ->> 'event' AND words = fact.value ->> 'detail'
		), fact.value)
		ELSE json_quote(fact.value)
	END) || ']'
	FROM json_each(facts.facts) AS fact
)
-- The first test only saves time: it passes over most of a Village's dawns, the largest rows.
WHERE CASE
	WHEN NOT (facts GLOB '*"detail":"[A-Z0-9]*' OR instr(facts, '"check-in"')) THEN 0
	WHEN json_valid(facts) THEN json_type(facts) = 'array'
END;
--> statement-breakpoint
UPDATE games SET details = json_set(
	details,
	'$.ending.headline',
	json((SELECT headline FROM headlines WHERE words = details ->> '$.ending.headline')),
	'$.ending.secrets.roles',
	json((
		SELECT '[' || coalesce(group_concat(CASE seat.type
			WHEN 'object' THEN json_patch(
				json_replace(
					seat.value,
					'$.marks',
					json(replace(lower(seat.value -> 'marks'), '"in prison"', '"in-prison"'))
				),
				coalesce((SELECT patch FROM role_patches WHERE words = seat.value ->> 'role'), '{}')
			)
			ELSE json_quote(seat.value)
		END), '') || ']'
		FROM json_each(details, '$.ending.secrets.roles') AS seat
	))
)
WHERE CASE WHEN json_valid(details) THEN
	details ->> '$.ending.headline' IN (SELECT words FROM headlines)
	AND json_type(details, '$.ending.secrets.roles') = 'array'
END;
--> statement-breakpoint
UPDATE appearances SET side = CASE side
	WHEN 'Helpers' THEN 'helper'
	WHEN 'Blockers' THEN 'blocker'
	WHEN 'Citizens' THEN 'citizen'
	WHEN 'Werewolves' THEN 'werewolf'
	WHEN 'Zombies' THEN 'zombie'
	WHEN 'Detective' THEN 'detective'
	WHEN 'Group' THEN 'group'
	ELSE side
END
WHERE side IS NOT NULL;
--> statement-breakpoint
DROP TABLE temp.fact_patches;
--> statement-breakpoint
DROP TABLE temp.role_patches;
--> statement-breakpoint
DROP TABLE temp.headlines;
--> statement-breakpoint
DROP TABLE temp.numbers;
--> statement-breakpoint
DROP TABLE temp.roles;
--> statement-breakpoint
-- In waiting mail only a control has this key, and a quote inside a text is escaped.
UPDATE posts SET screen = replace(screen, '"verb":', '"purpose":');
