ALTER TABLE `games` ADD `dealt_in` text;--> statement-breakpoint
ALTER TABLE `old_boards` ADD `motion` integer;--> statement-breakpoint
ALTER TABLE `old_boards` ADD `outcome` text;--> statement-breakpoint
-- Where a game stands now is the best that is known of where it was dealt.
UPDATE games SET dealt_in = channel_id
WHERE status != 'finished' AND id IN (SELECT game_id FROM snapshots);
--> statement-breakpoint
-- A JSON function fails on a damaged value, so each is behind a CASE, whose order SQLite keeps.
-- A request of 0.1.0 has no number and no closing time, and a motion now lapses when its mover leaves.
CREATE TEMP TABLE lapsed AS
SELECT id, details ->> '$.proposal.number' AS number, details ->> '$.proposal.step' AS step FROM games
WHERE CASE WHEN status != 'finished' AND json_valid(details) THEN
	json_type(details, '$.proposal') = 'object' AND (
		coalesce(details ->> '$.proposal.number', 0) = 0 OR EXISTS (
			SELECT 1 FROM json_each(details, '$.players')
			WHERE value ->> '$.left' AND value ->> '$.userId' = details ->> '$.proposal.byId'
		)
	)
END;
--> statement-breakpoint
INSERT INTO posts (game_id, screen)
SELECT id, json_object('text', '🗳️ I have been updated, so the request that was waiting for **Agree** has lapsed. Any player can ask again with `/host`.')
FROM lapsed JOIN games USING (id) JOIN snapshots ON game_id = id
WHERE CASE WHEN status = 'running' AND json_valid(state) THEN
	number > 0 OR step = coalesce(state ->> '$.step', state ->> '$.turn')
END;
--> statement-breakpoint
-- The board of a game with a motion has to state the new rule.
UPDATE boards SET revision = revision + 1 WHERE game_id IN (
	SELECT id FROM games
	WHERE CASE WHEN status = 'running' AND json_valid(details) THEN details ->> '$.proposal.number' > 0 END
);
--> statement-breakpoint
UPDATE games SET details = json_remove(
	json_set(
		details,
		'$.motions', CASE WHEN details ->> '$.proposal.number' > 0 AND id NOT IN (SELECT id FROM lapsed) THEN json_array(json_object(
			'number', details ->> '$.proposal.number',
			'act', json(CASE details ->> '$.proposal.motion.name'
				WHEN 'reveal-to-table' THEN '{"name":"end"}'
				WHEN 'transfer' THEN json_object('name', 'transfer', 'heir', json_object(
					'userId', details ->> '$.proposal.byId',
					'name', coalesce((
						SELECT value ->> '$.name' FROM json_each(details, '$.players')
						WHERE type = 'object' AND value ->> '$.userId' = details ->> '$.proposal.byId'
					), 'A player'),
					'isPlayersChoice', json('true')
				))
				ELSE details -> '$.proposal.motion'
			END),
			'byId', details ->> '$.proposal.byId',
			'madeAt', (details ->> '$.proposal.closesAt') - iif(kind = 'village', 86400000, 120000),
			'closesAt', details ->> '$.proposal.closesAt',
			'isShown', details -> '$.proposal.isShown',
			'answers', details -> '$.proposal.answers'
		)) ELSE json_array() END,
		'$.motionsMade', coalesce(details ->> '$.motionsMade', 0),
		'$.isHostPlayersChoice', json(coalesce(details -> '$.isHostPartial', 'false')),
		'$.heir', NULL,
		'$.openedBy', iif(status IN ('lobby', 'closed'), host_id, NULL)
	),
	'$.proposal', '$.motionWaits', '$.isPauseContested', '$.isHostPartial', '$.waitingSince'
)
WHERE CASE WHEN json_valid(details) THEN json_type(details, '$.players') = 'array' END;
--> statement-breakpoint
DROP TABLE lapsed;
--> statement-breakpoint
DELETE FROM snapshot_fields WHERE name = 'sittingSince';
--> statement-breakpoint
UPDATE snapshots SET state = json_set(json_remove(state, '$.sittingSince'), '$.formerDawns', json_array())
WHERE json_valid(state) AND game_id IN (SELECT id FROM games WHERE kind = 'village');
--> statement-breakpoint
-- A match under way keeps its rules, and so has no limit on calls.
UPDATE snapshots SET state = json_set(state, '$.callsLeft', NULL)
WHERE json_valid(state) AND game_id IN (SELECT id FROM games WHERE kind = 'after-hours');
