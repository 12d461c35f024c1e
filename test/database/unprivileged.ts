// Opens a store as a user whom permissions bind, which root is not, and prints what came of it.
import { openDatabase } from '../../src/store/database/open.js';
// Loaded first, as that user may not be allowed to read the project.
import '../../src/store/database/sqlite/open.js';

const NOBODY = 65534;

if (process.getuid() === 0) process.setuid(NOBODY);
console.log(await openDatabase(process.argv[2]).then((database) => database.close().then(() => 'opened'), String));
