CREATE TABLE `seats` (
	`user_id` text NOT NULL,
	`game_id` text NOT NULL,
	PRIMARY KEY(`user_id`, `game_id`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `seats_by_game` ON `seats` (`game_id`);--> statement-breakpoint
CREATE TABLE `story` (
	`game_id` text NOT NULL,
	`position` integer NOT NULL,
	`step` integer NOT NULL,
	`at` integer NOT NULL,
	`text` text NOT NULL,
	`digest` text,
	`channel_id` text,
	`message_id` text,
	PRIMARY KEY(`game_id`, `position`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
-- A damaged game has no seats to find, and must not stop the others from opening.
INSERT OR IGNORE INTO `seats` (`user_id`, `game_id`)
SELECT json_extract(`player`.`value`, '$.userId'), `games`.`id`
FROM `games`, json_each(CASE WHEN json_valid(`details`) THEN `details` ELSE '{}' END, '$.players') AS `player`
WHERE `status` IN ('lobby', 'running', 'suspended', 'reset')
	AND CASE WHEN `player`.`type` = 'object' THEN json_extract(`player`.`value`, '$.left') IS NOT 1 END;
