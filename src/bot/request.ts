export interface User {
  /** Digits only. */
  id: string;
  /** The display name, untrusted. */
  name: string;
  bot: boolean;
}

interface Interaction {
  /** Unique to the interaction, and the same when Discord delivers it twice. */
  id: string;
  user: User;
  /** Null in a DM. */
  guildId: string | null;
}

export interface CommandRequest extends Interaction {
  kind: 'command';
  name: string;
  subcommand: string | null;
  /** Values by option name. A user option's value is an id, described in `users`. */
  options: Partial<Record<string, string>>;
  users: Partial<Record<string, User>>;
}

/** A button press, or a choice from a menu. */
export interface PressRequest extends Interaction {
  kind: 'press';
  customId: string;
  /** What was chosen from a menu; empty for a button. */
  values: string[];
  /** Whether the pressed message is ephemeral. */
  onPrivateMessage: boolean;
}

export interface AutocompleteRequest extends Interaction {
  kind: 'autocomplete';
  name: string;
  /** What is in the focused option so far. */
  typed: string;
}

export type Request = CommandRequest | PressRequest | AutocompleteRequest;
