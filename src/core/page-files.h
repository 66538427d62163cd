/* What an export packs into a web page for the player there: named files, as one GVariant. Each file is
 * followed by a zero byte. */
#pragma once

#define AY_PAGE_FILES_TYPE "a{say}"

#define AY_PAGE_ART "/art/"         /* and the name of a file of data/art */
#define AY_PAGE_LESSONS "/lessons/" /* and that of a built-in lesson; only in the explorer */
#define AY_PAGE_LESSON "lesson"     /* only in a lesson's page */
#define AY_PAGE_BUILT_IN "built-in" /* that lesson's id, if it is one of the app's own */
#define AY_PAGE_LINK "link"         /* on which the explorer opens, if not on its home page */
#define AY_PAGE_MESSAGES "messages" /* gettext's binary catalogue, unless the page is in English */
#define AY_PAGE_NOTEBOOK "notebook" /* see core/notebook.h */
