import { useReply } from "../engine/useReply";
import { t } from "../text";
import { Item } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { showLesson } from "./Lesson";

/** The family that was last looked into, which is open again on coming back. */
let lastFamily: string | undefined;

/** Every technique by family, easiest first. */
export function Lessons() {
  const { lessons = [] } = useReply({ type: "lessons" });
  const families = [...new Set(lessons.map((lesson) => lesson.family))];
  return (
    <Dialog title={t.learn.lessons} width="wide">
      <p class="quiet">{t.learn.lessonsIntro}</p>
      <div>
        {families.map((family) => {
          const members = lessons.filter((lesson) => lesson.family === family);
          return (
            <details key={family} class="family" open={family === (lastFamily ?? families[0])}>
              <summary>
                <Icon name="next" />
                {family}
                <small>{t.learn.techniques(members.length)}</small>
              </summary>
              <div class="item-columns">
                {members.map(({ technique, title, reminder }) => (
                  <Item
                    key={technique}
                    label={title}
                    detail={reminder}
                    onClick={() => {
                      lastFamily = family;
                      void showLesson(technique);
                    }}
                  />
                ))}
              </div>
            </details>
          );
        })}
      </div>
    </Dialog>
  );
}
