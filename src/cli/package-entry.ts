// What `node .` runs. Hosting panels and pm2 give no command, and mean `start`.
if (process.argv.length === 2) process.argv.push('start');

// Not awaited, since pm2 may load this file with `require`, which refuses a module that waits.
void import('./main.ts');
