import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { packageFile } from '../base/package-files.js';
import type { Content } from '../game/content.js';
import { findPar } from '../game/lair/par.js';

/** Reads the game data. Only files in the exact form of the built-in ones are understood so far. */
export function loadContent(dataDir: string | null): { content: Content; warnings: string[] } {
  const read = (name: string): string =>
    readFileSync(
      join(dataDir && existsSync(join(dataDir, name)) ? dataDir : packageFile('data'), name),
      'utf8',
    ).trim();
  const [name = '', description = '', hp, damage, heal] = read('PlayerInfo.txt').split('\n');
  const content: Content = {
    maps: [1, 2, 3].map((n) => read(`Map${n}.txt`).replace(/\s/g, '')),
    enemies: read('Enemies.txt')
      .split('\n')
      .map((line) => {
        const [name = '', hp, kind] = line.split(',');
        return { name, hp: Number(hp), kind: kind === 'm' ? 'magical' : kind === 'p' ? 'physical' : null };
      }),
    hero: { name, description, hp: Number(hp), damage: Number(damage), heal: Number(heal) },
    lair: { ...parse(read('lair.yaml')), par: null },
    species: parse(read('species.yaml')).species.map((each: object) => ({ starter: false, ...each })),
    rules: parse(read('rules.yaml'), (_key, value) => {
      const [, min, max] = /^(\d+)-(\d+)$/.exec(String(value)) ?? [];
      return min ? { min: Number(min), max: Number(max) } : value;
    }),
  };
  const par = findPar(content.hero, content.lair.rooms);
  if (par.type === 'par') content.lair.par = par.turns;
  return { content, warnings: [] };
}
