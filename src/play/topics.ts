// The topics that the menu offers in a place.
import type { TopicGroup } from '../rules/menu.js';
import type { Games } from './games.js';
import { categoryGroupsOf } from './pools.js';

/** What a select holds, and what a custom id has room for. */
const MOST_TOPICS = 25;
const MAX_NAME_LENGTH = 75;

export async function topicGroupsOf(games: Games, placeId: string, language: string): Promise<TopicGroup[]> {
  const groups = (await categoryGroupsOf(games, placeId, language)).map(({ group, choices }) => ({
    name: group,
    topics: choices
      .filter(({ name }) => name.length <= MAX_NAME_LENGTH)
      .slice(0, MOST_TOPICS)
      .map((choice) => ({ name: choice.name, onlyIn: choice.language === language ? undefined : choice.language })),
  }));
  return groups.filter(({ topics }) => topics.length > 0);
}
