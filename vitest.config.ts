import { defineConfig } from 'vitest/config';

const slow = { testTimeout: 60_000, hookTimeout: 60_000 };

/** `core` needs nothing but Node. The other two need a program of their own, and have their own scripts. */
export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...slow,
          name: 'core',
          include: ['test/**/*.test.ts'],
          exclude: ['**/*.browser.test.ts', '**/*.postgres.test.ts'],
        },
      },
      { test: { ...slow, name: 'browser', include: ['test/**/*.browser.test.ts'] } },
      { test: { ...slow, name: 'postgres', include: ['test/**/*.postgres.test.ts'] } },
    ],
  },
});
