import { type Installation, type Service, xmlText } from './service.ts';

/** PowerShell takes curly single quotes for straight ones. */
function quoted(word: string): string {
  return `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;
}

/**
 * The Task Scheduler's own restart gives up after some tries. So the task is due every minute, and
 * that is ignored while it runs. `S4U` runs it with nobody logged in and no password stored.
 */
export function taskScheduler({ node, program, folder, user }: Installation): Service {
  return {
    definition: `<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers>
    <BootTrigger />
    <TimeTrigger>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
      <Repetition><Interval>PT1M</Interval></Repetition>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="Owner">
      <UserId>${xmlText(user)}</UserId>
      <LogonType>S4U</LogonType>
    </Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <Priority>5</Priority>
  </Settings>
  <Actions Context="Owner">
    <Exec>
      <Command>"${xmlText(node)}"</Command>
      <Arguments>"${xmlText(program)}" start</Arguments>
      <WorkingDirectory>${xmlText(folder)}</WorkingDirectory>
    </Exec>
  </Actions>
</Task>`,
    shell: 'PowerShell, opened with "Run as administrator"',
    install: [
      `Set-Location -LiteralPath ${quoted(folder)}`,
      `$task = & ${quoted(node)} ${quoted(program)} service task-scheduler 2>$null | Out-String`,
      'Register-ScheduledTask -TaskName Nightjar -Xml $task -Force',
      'Start-ScheduledTask Nightjar',
    ],
    later: {
      'To restart it': 'Stop-ScheduledTask Nightjar; Start-ScheduledTask Nightjar',
      'To stop it for good': 'Disable-ScheduledTask Nightjar; Stop-ScheduledTask Nightjar',
    },
  };
}
