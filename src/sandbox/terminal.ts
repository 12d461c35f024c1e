import { STOP_SIGNALS } from '../signals.js';
import { startSandbox } from './sandbox.js';
import { converse } from './terminal/conversation.js';
import { Keyboard } from './terminal/keyboard.js';

/** Plays until the input ends or the person leaves. */
export async function playInTerminal(): Promise<void> {
  const keyboard = new Keyboard(process.stdin, process.stdout);
  const leave = () => keyboard.close();
  for (const signal of STOP_SIGNALS) process.on(signal, leave);
  // The reader of a pipe may leave first, as `head` does.
  process.stdout.on('error', leave);

  try {
    const sandbox = await startSandbox({ pictures: false });
    try {
      const failure = await Promise.race([converse(sandbox, keyboard), sandbox.failure]);
      if (failure) throw failure;
    } finally {
      await sandbox.close();
    }
  } finally {
    leave();
    for (const signal of STOP_SIGNALS) process.off(signal, leave);
  }
}
