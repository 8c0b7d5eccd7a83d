/** @param {string[]} labels */
const row = (labels) => ({
  type: 1,
  components: labels.map((label) => ({
    type: 2,
    style: 1,
    label,
    custom_id: `adventure:1000000000000000000:0000000000:${label.toLowerCase()}`,
  })),
});

/** As large as a usual maze scene, so that the loopback Discord works as hard for it as for the game. */
const SCENE = {
  embeds: [
    {
      color: 0x5865f2,
      title: '🧭 The maze · Level 1 · Map 1',
      description: [
        '🟩🟩🟩🟩🟩🟩🟩🟩⬛⬛ **Player** 80/100 HP\n',
        ...Array(5).fill('🟦🟦⬛⬛🟦'),
        '\n*Water drips somewhere, slightly out of time.*',
        'Row 3, column 3. Exits: north, south, east, west.',
        '🐾 Bowlbasore smells no monsters next door.\n',
        ...Array(5).fill('-# Player attacks the Goblin for 18 damage.'),
      ].join('\n'),
      footer: { text: 'Score 120 · Best 480 · Next egg in 3 kills' },
    },
  ],
  components: [row(['West', 'North', 'South', 'East']), row(['Heal', 'Run'])],
};

/**
 * @param {import('discord.js').Interaction} interaction
 * @returns {Promise<unknown>}
 */
export function showScene(interaction) {
  return interaction.isButton() ? interaction.update(SCENE) : interaction.reply(SCENE);
}
