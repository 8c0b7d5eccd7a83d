/** The environment and `.env`, checked. `.env.example` says what each setting means. */
export interface Settings {
  token: string | null;
  guildId: string | null;
  /** Without a version or a closing slash. */
  apiUrl: string;
  databaseUrl: string;
  databaseKey: string | null;
  dataDir: string | null;
  /** Null asks Discord how many. Null `ids` runs them all. */
  shards: { count: number; ids: number[] | null } | null;
  port: number;
  metrics: { host: string; port: number } | null;
  logLevel: 'trace' | 'debug' | 'info' | 'warn' | 'error' | 'fatal' | 'silent';
  production: boolean;
}
