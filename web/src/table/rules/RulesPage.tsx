import { useEffect } from "preact/hooks";
import { t } from "../../language/translate";
import { rulesLink } from "../../ui/languages";
import { useGames, useGuide } from "../../ui/serverInfo";
import { Brand } from "../../ui/site/Brand";
import { LanguageButton } from "../../ui/site/LanguageButton";
import { Sorry } from "../../ui/site/Sorry";
import { ThemeButton } from "../../ui/site/ThemeButton";
import { Passages } from "./Passages";

export function RulesPage({ game }: { game: string }) {
  const guide = useGuide(game);
  const others = useGames()?.filter((each) => each.id !== game) ?? [];
  useEffect(() => {
    if (!guide) return;
    document.title = `${t("How to play {game}", { game: guide.title })} · Hearthside`;
    // The browser looked for the link's topic before the rules had come. The fonts move it once more.
    const topic = document.getElementById(location.hash.match(/^#(topic-\d+)/)?.[1] ?? "");
    topic?.scrollIntoView();
    document.fonts.ready.then(() => topic?.scrollIntoView());
  }, [guide]);
  if (guide === null)
    return <Sorry title={t("No such game")}>{t("This server has no game by that name.")}</Sorry>;
  if (!guide) return null;

  const topics = [...new Set(guide.guide.map((rule) => rule.topic))];
  return (
    <div class="rules-page">
      <header>
        <Brand />
        <LanguageButton />
        <ThemeButton />
      </header>
      <nav aria-label={t("Topics")}>
        <p class="eyebrow">{t("Topics")}</p>
        {topics.map((topic, index) => (
          <a key={topic} href={`${location.pathname}${location.search}#topic-${index}`}>
            {topic}
          </a>
        ))}
        {others.length > 0 && <p class="eyebrow">{t("Other games")}</p>}
        {others.map((other) => (
          <a key={other.id} href={rulesLink(other.id)}>
            {other.title}
          </a>
        ))}
      </nav>
      <main class="card">
        <h1>{t("How to play {game}", { game: guide.title })}</h1>
        <p class="rules-blurb">{guide.blurb}</p>
        <p class="caption">
          {t(
            "You need not read this first: the table says what to do at each step. Where the rulebook is silent, what we decided is marked as our ruling.",
          )}
        </p>
        {topics.map((topic, index) => (
          <section key={topic} id={`topic-${index}`}>
            <h2>{topic}</h2>
            <Passages rules={guide.guide.filter((rule) => rule.topic === topic)} />
          </section>
        ))}
        {guide.credit && (
          <section>
            <h2>{t("Credit")}</h2>
            <p>{guide.credit}</p>
          </section>
        )}
      </main>
    </div>
  );
}
