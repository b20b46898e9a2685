import { ArrowLeft } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";

import { useJob } from "../engine/job";
import { JobStatus } from "../engine/JobStatus";
import { go, href } from "../frame/router";
import { hrefWith, linkedPosition } from "../frame/subject";
import { WithPosition } from "../frame/WithPosition";
import { IconButton } from "../ui/Button";
import { Stage } from "../viewer/Stage";
import type { Technique } from "./Catalogue";
import { newDrill } from "./drills";
import { Exercise } from "./Exercise";
import { EMPTY } from "./Lesson";

/** One position after another. The address holds the present one, so a reload keeps it. */
export function Practice({ technique }: { technique: Technique }) {
  const here = `learn/${technique.name}/practice`;
  const job = useJob(linkedPosition.value ? null : (watch) => newDrill(technique, watch), []);
  useEffect(() => {
    const made = job.value;
    if (made)
      go(hrefWith(here, made.position, { shuffled: made.isNew ? null : 1 }), { replace: true });
  }, [job.value]);
  const [found, setFound] = useState(0);

  const head = (
    <>
      <IconButton
        icon={ArrowLeft}
        look="quiet compact"
        label="Back to the lesson"
        href={href(`learn/${technique.name}`)}
      />
      <h1>{technique.title}</h1>
      {found > 0 && <span class="chip practise">{found} found</span>}
    </>
  );
  if (!linkedPosition.value) {
    return (
      <Stage head={head} position={EMPTY}>
        <JobStatus job={job} doing="Making a position" />
      </Stage>
    );
  }
  return (
    <WithPosition>
      {(position) => (
        <Exercise
          key={JSON.stringify(position)}
          {...{ technique, position, head }}
          next={href(here)}
          onFound={() => setFound(found + 1)}
        />
      )}
    </WithPosition>
  );
}
