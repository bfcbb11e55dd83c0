/* The functions of file_path.h that find the game's own files. */
#include <dlfcn.h>
#include <link.h>
#include <unistd.h>

#include "common/os/file_path.h"

file_path file_program(const char *name) {
    file_path self = {0};
    if (readlink("/proc/self/exe", self.text, sizeof self.text - 1) < 0)
        return file_path_of("%s", name);
    return file_beside(self.text, name);
}

/* A shared library has its data beside itself, and not beside the program that loaded it. Debian
 * keeps libraries one folder deeper. */
file_path file_shipped(const char *name) {
    static const char landmark;
    file_path relative = file_path_of("../share/orbyard/%s", name);
    Dl_info unused;
    struct link_map *holder;
    if (!dladdr1(&landmark, &unused, (void **)&holder, RTLD_DL_LINKMAP) || !*holder->l_name)
        return file_program(relative.text);
    bool deeper = access(file_beside(holder->l_name, "../../share/orbyard").text, F_OK) == 0 &&
                  access(file_beside(holder->l_name, "../share/orbyard").text, F_OK) != 0;
    return file_beside(holder->l_name,
                       file_path_of("%s%s", deeper ? "../" : "", relative.text).text);
}
