import { useReply } from "../engine/useReply";
import type { Lesson, Reply, Technique } from "../protocol.gen";
import { paragraph, t } from "../text";
import { Item } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Section } from "../ui/Section";
import { showLesson } from "./Lesson";

/** The family that was last looked into, which is open again on coming back. */
let lastFamily: string | undefined;

/** Every technique by family: the classic ones, easiest first, and then those for variants. */
export function Lessons() {
  const { lessons = [], practice } = useReply({ type: "lessons", variants: true });
  const shared = { open: lastFamily ?? lessons[0]?.family, practice };
  const forVariants = lessons.filter((lesson) => lesson.forVariants);
  return (
    <Dialog title={t("learn.lessons")} width="wide">
      <p class="quiet">{t("learn.lessonsIntro")}</p>
      <Families lessons={lessons.filter((lesson) => !lesson.forVariants)} {...shared} />
      {forVariants.length > 0 && (
        <Section title={t("learn.forVariants")}>
          <p class="quiet">{t("learn.forVariantsIntro")}</p>
          <Families lessons={forVariants} {...shared} />
        </Section>
      )}
    </Dialog>
  );
}

interface FamiliesProps {
  lessons: Lesson[];
  open?: string;
  practice: Reply["practice"];
}

function Families({ lessons, open, practice }: FamiliesProps) {
  const practised = (technique: Technique) => {
    const count = practice?.[technique];
    return !!count && t("practice.titleWithFound", { count });
  };
  const families = [...new Set(lessons.map((lesson) => lesson.family))];
  return (
    <div>
      {families.map((family) => {
        const members = lessons.filter((lesson) => lesson.family === family);
        return (
          <details key={family} class="family" open={family === open}>
            <summary>
              <Icon name="next" />
              {family}
              <small>{t("learn.techniques", { count: members.length })}</small>
            </summary>
            <div class="item-columns">
              {members.map(({ technique, title, reminder }) => (
                <Item
                  key={technique}
                  label={title}
                  detail={paragraph(reminder, practised(technique))}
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
  );
}
