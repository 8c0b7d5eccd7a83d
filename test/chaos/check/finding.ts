/** `wrong` is any other disagreement between the answers, the logs and the saves. */
export interface Finding {
  kind: 'lost' | 'doubled' | 'stuck' | 'wrong';
  text: string;
}

export type Find = (kind: Finding['kind'], text: string) => void;
