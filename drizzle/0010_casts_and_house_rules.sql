-- A Village that has been dealt keeps its rules. Under `original`, the rule set has these off anyway.
UPDATE games SET details = json_insert(
	details, '$.settings.omens', 'off', '$.settings.recall', 'off', '$.settings.pardons', 'off'
)
WHERE kind = 'village' AND (status = 'finished' OR id IN (SELECT game_id FROM snapshots))
	AND CASE WHEN json_valid(details) THEN details ->> '$.settings.rules' = 'standard' END;
--> statement-breakpoint
UPDATE games SET details = json_insert(
	details,
	'$.settings.cast', NULL, '$.settings.omens', NULL, '$.settings.recall', NULL, '$.settings.pardons', NULL,
	'$.settings.execution', 'mayor', '$.settings.ballots', 'secret', '$.settings.lastWords', 'off'
)
WHERE kind = 'village' AND CASE WHEN json_valid(details) THEN json_type(details, '$.settings') = 'object' END;
--> statement-breakpoint
-- The list of whom a zombie has bitten becomes one that any role can keep.
UPDATE snapshots SET state = json_set(
	json_insert(
		state,
		'$.settings.omens', 'off', '$.settings.recall', 'off', '$.settings.pardons', 'off',
		'$.settings.execution', 'mayor', '$.settings.ballots', 'secret', '$.settings.lastWords', 'off',
		'$.accusations', json('[]'), '$.omen', NULL, '$.mayorWarned', json('false')
	),
	'$.players', (
		SELECT json_group_array(CASE WHEN type = 'object' THEN json_remove(
			json_insert(value, '$.noted', value -> '$.bitten'), '$.bitten'
		) END ORDER BY key) FROM json_each(state, '$.players')
	)
)
WHERE json_valid(state) AND game_id IN (SELECT id FROM games WHERE kind = 'village');
