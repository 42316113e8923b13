/** The list of students, and removing one. */
import { useEffect } from "preact/hooks";
import { removeStudent, removeStudents } from "../api/classroom";
import { Trouble, Waiting } from "../shell/parts";
import { useTask } from "../shell/useTask";
import { count } from "../text/numbers";
import { ago } from "../text/time";
import { Confirmed } from "./Confirmed";
import { callRoll, roll } from "./roll";
import { byName, seats } from "./seats";

const WARNING = "They are signed out for good. The invite still lets them join anew.";

export function Students() {
  const { error, run } = useTask();
  useEffect(() => void run(callRoll), [seats.value?.length]);
  if (error.value) return <Trouble error={error.value} />;
  if (!roll.value) return <Waiting>Calling the roll…</Waiting>;
  const { size, students } = roll.value;
  return (
    <div class="sheet">
      <p class="about">
        {count(students.length)} of {count(size)} places are taken.
      </p>
      <ul class="roll">
        {students.toSorted(byName).map(({ id, name, joined }) => (
          <li key={id}>
            <p>
              <strong dir="auto">{name}</strong> <span class="help">Joined {ago(joined)}</span>
            </p>
            <Confirmed
              label="Remove"
              name={`Remove ${name}`}
              warning={WARNING}
              act={() => removeStudent(id).then(callRoll)}
            />
          </li>
        ))}
      </ul>
      {students.length > 1 && (
        <Confirmed
          label="Remove everyone"
          warning={`${WARNING} You keep their work.`}
          act={() => removeStudents().then(callRoll)}
        />
      )}
    </div>
  );
}
