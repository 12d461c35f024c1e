import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, isBuilt } from './build.js';
import { driverWorks, install, installDriver, isInstalled } from './install.js';
import { admitsNode } from './needs.js';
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
  const range = readJson('package.json').engines.node;
  if (admitsNode(range, process.versions.node)) return;
  const versions = range
    .replace(/ \|\|/g, ',')
    .replace(/\^([\d.]+)/g, '$1+')
    .replace(/>=([\d.]+)/, 'or $1 and later');
  fail(`hangman-bot needs Node ${versions}, but this is ${process.versions.node}: install the latest Node 22 or 24.`);
}
