// The usual way to add saves: the floor, after one get and one set of 2 KB with Keyv's own defaults.
import KeyvSqlite from '@keyv/sqlite';
import Keyv from 'keyv';
import { connect } from './connect.js';
import { showScene } from './fixed-scene.js';

const NEW_SAVE = { turn: 0, rest: 'x'.repeat(2000) };
const keyv = new Keyv(new KeyvSqlite('sqlite://saves.sqlite'));

await connect(async (interaction) => {
  const save = (await keyv.get(interaction.user.id)) ?? NEW_SAVE;
  const saved = await keyv.set(interaction.user.id, { ...save, turn: save.turn + 1 });
  if (!saved) throw new Error('Keyv did not save');
  await showScene(interaction);
});
