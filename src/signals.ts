/** Ctrl+C, a supervisor, the closing of the terminal's window, and Ctrl+Break on Windows. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const;

/** The listeners stay, because one Ctrl+C arrives twice under npm and the second must not cut the shutdown short. */
export function listenForStop(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, () => resolve());
  });
}
