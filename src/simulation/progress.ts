type Output = Pick<NodeJS.WriteStream, 'isTTY' | 'write'>;

/** A terminal gets one line that counts up and is wiped. A log gets a line for each tenth. */
export function showProgress(total: number, output: Output): (played: number) => void {
  const updates = output.isTTY ? 100 : 10;
  const stage = (played: number): number => Math.floor((played * updates) / total);
  return (played) => {
    if (stage(played) === stage(played - 1)) return;
    const line = `Played ${played} of ${total}`;
    if (!output.isTTY) output.write(`${line}\n`);
    else output.write(`\r${played < total ? line : ' '.repeat(line.length)}\r`);
  };
}
