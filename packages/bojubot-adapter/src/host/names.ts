/** BojuBot's plugin id, then the one that it had in 2.x. */
export const PLUGIN_IDS = ["bojubot", "obsidibot"] as const;

/** The view type of BojuBot's chat panel, then the one that it had in 2.x. */
export const VIEW_TYPES = ["bojubot-chat", "obsidibot-chat"] as const;
