import { backupSuite } from './backup-suite.js';
import { storeSuite } from './store-suite.js';
import { sqliteFile } from './stores.js';

const freshUrl = async () => sqliteFile().url;

storeSuite({ freshUrl, manyWriters: false });
backupSuite(freshUrl);
