import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, isBuilt } from './build.js';
import { driverWorks, install, installDriver, isInstalled } from './install.js';
import { fail, readJson, root } from './run.js';
import { inTurn } from './turn.js';

/**
 * Installs and builds whatever is missing or stale, and says nothing when nothing is.
 * `tools` asks for the development packages too, `driver` for a working SQLite driver, and `rebuild` for a new build
 * with its types checked.
 */
export async function setUp({ tools = false, driver = false, rebuild = false }) {
  checkNode();
  // An installed package has no sources, and npm looks after its dependencies.
  if (!existsSync(join(root, 'src'))) return;
  if (!rebuild && isBuilt() && isInstalled({ tools }) && (!driver || (await driverWorks()))) return;

  await inTurn(async () => {
    const mustBuild = rebuild || !isBuilt();
    if (!isInstalled({ tools: tools || mustBuild })) await install();
    if (mustBuild) await build({ checkTypes: rebuild });
    if (driver && !(await driverWorks())) await installDriver();
  });
}

function checkNode() {
  const oldest = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    fail(`hangman-bot needs Node ${oldest} or later, but this is ${process.version}: install Node 22 or 24.`);
  }
}
