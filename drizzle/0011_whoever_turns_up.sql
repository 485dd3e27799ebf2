-- A lobby that is open keeps its five seats. At other tables the next game seats everybody who fits.
UPDATE games SET details = json_insert(
	details, '$.settings.seats', iif(status = 'lobby', 5, 10),
	'$.settings.informant', 'off', '$.settings.lastMission', 'play'
)
WHERE kind = 'mission-vote' AND CASE WHEN json_valid(details) THEN json_type(details, '$.settings') = 'object' END;
--> statement-breakpoint
UPDATE games SET details = json_insert(details, '$.settings.medium', 'video', '$.settings.trigger', 'picked')
WHERE kind = 'after-hours' AND CASE WHEN json_valid(details) THEN json_type(details, '$.settings') = 'object' END;
--> statement-breakpoint
-- The settings that an evening remembers for `Switch game`.
UPDATE games SET details = json_set(
	details, '$.play.evening.settings."mission-vote"', json('{"seats":10,"informant":"off","lastMission":"play"}')
)
WHERE CASE WHEN json_valid(details) THEN json_type(details, '$.play.evening.settings."mission-vote"') = 'object' END;
--> statement-breakpoint
UPDATE games SET details = json_insert(
	details,
	'$.play.evening.settings."after-hours".medium', 'video', '$.play.evening.settings."after-hours".trigger', 'picked'
)
WHERE CASE WHEN json_valid(details) THEN json_type(details, '$.play.evening.settings."after-hours"') = 'object' END;
--> statement-breakpoint
UPDATE snapshots SET state = json_insert(state, '$.teamSizes', json('[2,3,2]'), '$.playsEveryMission', json('true'))
WHERE json_valid(state) AND game_id IN (SELECT id FROM games WHERE kind = 'mission-vote');
--> statement-breakpoint
UPDATE snapshots SET state = json_insert(state, '$.phase.guess', NULL)
WHERE game_id IN (SELECT id FROM games WHERE kind = 'mission-vote')
	AND CASE WHEN json_valid(state) THEN state ->> '$.phase.name' = 'over' END;
--> statement-breakpoint
-- A match that has been dealt keeps its rules, so it waits for every card.
UPDATE snapshots SET state = json_insert(
	state,
	'$.settings.medium', 'video', '$.settings.trigger', 'picked',
	'$.round.absent', json('[]'), '$.waitsForEveryCard', json('true')
)
WHERE json_valid(state) AND game_id IN (SELECT id FROM games WHERE kind = 'after-hours');
