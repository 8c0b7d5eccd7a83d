// A sortie's events name places on the team. A log outlives the sortie, so what is stored names the creatures.
import type { Sortie, SortieEvent } from '../../game/boss/sortie-state.js';
import type { StoryEvent } from '../../saves/events.js';

export function sortieStory(events: SortieEvent[], { team, boss }: Sortie): StoryEvent[] {
  const enemy = boss.name;
  return events.map((event): StoryEvent => {
    const fighter = 'place' in event ? team[event.place] : undefined;
    const actor = fighter?.species ?? '';
    switch (event.type) {
      case 'attacked':
        return { ...event, type: 'struck-boss', actor };
      case 'used-signature':
        return { ...event, actor, type: 'sortie-signature', signature: fighter?.signature?.name ?? '' };
      case 'riposted':
        return { ...event, type: 'struck-back', actor };
      case 'switched':
        return { ...event, type: 'stepped-in', actor };
      case 'guarded':
        return { ...event, type: 'guarded', actor };
      case 'ended':
        return { ...event, type: 'ended-sortie' };
      default: {
        const told = { ...event, actor, enemy };
        return told;
      }
    }
  });
}
