// Freezes all that a save shares with its copies, so that an action that changes such a part throws.
// It reaches a game in the test's own process, and not one that the test starts.
import { Session } from '../../src/play/session.js';
import { copyOfSave } from '../../src/saves/save.js';
import { SaveCopies } from '../../src/store/save-copies.js';
import { frozen } from './game.js';

function freezeShared(part, copy) {
  if (part === copy) frozen(part);
  else for (const name of Object.keys(part)) freezeShared(part[name], copy[name]);
}

function freezeBefore({ prototype }, method, saveIn) {
  // A worker loads this again for each of its files.
  const real = prototype[method].real ?? prototype[method];
  prototype[method] = function (...args) {
    const save = saveIn(...args);
    if (save) freezeShared(save, copyOfSave(save));
    return real.apply(this, args);
  };
  prototype[method].real = real;
}

freezeBefore(Session, 'adopt', (_id, save) => save);
freezeBefore(SaveCopies, 'keep', (key, _json, data) => key.startsWith('save:') && data);
