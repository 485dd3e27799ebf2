import { type Installation, printInto, type Service, shellWord, xmlText } from './service.ts';

/** A daemon starts at boot, where an agent would wait for somebody to log in. */
const FILE = '/Library/LaunchDaemons/nightjar.plist';

export function launchd(installation: Installation): Service {
  const { node, program, folder, user } = installation;
  const logFile = `${folder}/nightjar.log`;
  return {
    definition: `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key><string>nightjar</string>
  <key>UserName</key><string>${xmlText(user)}</string>
  <key>WorkingDirectory</key><string>${xmlText(folder)}</string>
  <key>ProgramArguments</key>
  <array>
    <string>${xmlText(node)}</string>
    <string>${xmlText(program)}</string>
    <string>start</string>
  </array>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><true/>
  <key>StandardOutPath</key><string>${xmlText(logFile)}</string>
  <key>StandardErrorPath</key><string>${xmlText(logFile)}</string>
</dict>
</plist>`,
    shell: 'this terminal',
    install: [printInto(FILE, 'launchd', installation), `sudo launchctl bootstrap system ${FILE}`],
    later: {
      'To read its log': `tail -f ${shellWord(logFile)}`,
      'To restart it': 'sudo launchctl kickstart -k system/nightjar',
      'To stop it for good': `sudo launchctl bootout system/nightjar; sudo rm ${FILE}`,
    },
  };
}
