CREATE TABLE `forgotten` (
	`fingerprint` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE `appearances` ADD `took_part` integer DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE `games` ADD `former_channels` text;--> statement-breakpoint
ALTER TABLE `games` ADD `is_unrestricted` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `moved_games` ON `games` (`guild_id`) WHERE former_channels is not null;--> statement-breakpoint
-- A JSON function fails on a damaged value, so each is behind a CASE, whose order SQLite keeps.
UPDATE games SET details = json_set(
	details,
	'$.previousId', NULL,
	'$.rollCall', NULL,
	'$.removals', NULL,
	'$.toForget', json_array(),
	'$.heldBeforeRestore', json_array()
)
WHERE CASE WHEN json_valid(details) THEN json_type(details, '$.players') = 'array' END;
--> statement-breakpoint
-- Only playing and hosting count as taking part.
UPDATE appearances SET took_part = false
WHERE side IS NULL AND EXISTS (
	SELECT 1 FROM games WHERE id = game_id AND host_id IS NOT user_id AND CASE WHEN json_valid(details) THEN
		NOT instr(
			json_extract(details, '$.players', '$.formerPlayers'),
			json_quote(user_id)
		)
	END
);
--> statement-breakpoint
-- A suspended game is closed after 60 days. They count from when the bot last ran, so that an upgrade closes none.
UPDATE games SET wake_at = (
	SELECT max(games.status_at, coalesce(max(CAST(value AS integer)), 0)) FROM marks WHERE name = 'alive-at'
) + 60 * 86400000
WHERE status = 'suspended';
