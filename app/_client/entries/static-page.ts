// The only script of pages without a search. They are complete without it.
import "#app/_client/page/shortcuts.ts";
import "#app/_client/page/version-availability.ts";
