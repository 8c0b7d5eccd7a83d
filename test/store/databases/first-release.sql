-- The schema as the first release made it.
CREATE TABLE crittercrawl (
  key text COLLATE "C" PRIMARY KEY,
  revision bigserial,
  json text NOT NULL
) WITH (fillfactor = 80);

CREATE OR REPLACE FUNCTION crittercrawl_commit(keys text[], revisions bigint[], texts text[])
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('synchronous_commit') = 'off' THEN
    PERFORM set_config('synchronous_commit', 'on', true);
  END IF;
  FOR i IN 1 .. cardinality(keys) LOOP
    IF revisions[i] = 0 THEN
      INSERT INTO crittercrawl (key, json) VALUES (keys[i], coalesce(texts[i], '')) ON CONFLICT DO NOTHING;
    ELSE
      UPDATE crittercrawl SET revision = DEFAULT, json = coalesce(texts[i], '')
      WHERE key = keys[i] AND revision = revisions[i];
    END IF;
    IF NOT FOUND THEN
      RAISE 'a value changed after it was read' USING ERRCODE = 'CC409';
    END IF;
    IF texts[i] IS NULL THEN
      DELETE FROM crittercrawl WHERE key = keys[i];
    END IF;
  END LOOP;
END $$;
