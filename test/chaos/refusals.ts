import type { Fault, Faults, RouteName } from '../support/discord/faults.js';

type Refuse = (faults: Faults) => void;

function always(fault: Fault, on?: RouteName): Refuse {
  return (faults) => {
    faults.decide = (route) => (route === (on ?? route) ? fault : undefined);
  };
}

/** Ways in which Discord can go on refusing a bot. */
export const REFUSALS: Record<string, Refuse> = {
  '401': always({ answer: 50027 }),
  '403': always({ answer: 50013 }),
  '404': always({ answer: 10062 }),
  '429 for the address': always({ answer: 429, scope: 'address', retryAfterMs: null }),
  '429 for the address, for an hour': always({ answer: 429, scope: 'address', retryAfterMs: 3_600_000 }),
  '429, global': always({ answer: 429, scope: 'global' }),
  '429, user': always({ answer: 429, scope: 'user' }),
  '429, shared': always({ answer: 429, scope: 'shared' }),
  '404 for follow-ups': always({ answer: 10015 }, 'follow-up'),
  '403 for uploads': (faults) => {
    faults.rejectUploads = 400001;
  },
  '403 for all but private notes': (faults) => {
    faults.decide = (route, body) => {
      const isPrivate = (body as { data?: { flags?: number } } | undefined)?.data?.flags;
      return route === 'callback' && !isPrivate ? { answer: 160005 } : undefined;
    };
  },
};
