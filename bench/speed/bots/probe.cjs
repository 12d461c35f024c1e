// Loaded before each of the three bots alike. It sends the log to a file, and tells what the process has used.
const { closeSync, openSync, writeSync } = require('node:fs');
const { monitorEventLoopDelay } = require('node:perf_hooks');
const { isMainThread } = require('node:worker_threads');

const [STDOUT, STDERR] = [1, 2];

const delays = monitorEventLoopDelay({ resolution: 5 });

/** The longest turn is that since the last reading. */
function tellUsage() {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const peak = process.resourceUsage().maxRSS * 1024;
  writeSync(STDERR, `usage ${(user + system) / 1000} ${rss} ${heapUsed} ${peak} ${delays.max / 1e6}\n`);
  delays.reset();
  delays.enable();
}

if (isMainThread) {
  // A new file takes the lowest free number, so this does what a shell's `>>` does.
  closeSync(STDOUT);
  if (openSync(process.env.LOG_FILE, 'a') !== STDOUT) throw new Error('The log could not be sent to a file.');

  process.on('SIGUSR2', tellUsage);
  process.on('SIGALRM', () => {
    require('node:v8').setFlagsFromString('--expose-gc');
    require('node:vm').runInNewContext('gc')();
    tellUsage();
  });
  writeSync(STDERR, 'probe installed\n');
}
