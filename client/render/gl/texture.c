#include "client/render/gl/texture.h"

#include "client/render/gl/opengl.h"

void texture_resize(texture *texture, int width, int height) {
    if (texture->width == width && texture->height == height)
        return;
    texture_free(texture);
    *texture = (struct texture){.width = width, .height = height};
    glGenTextures(1, &texture->name);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, PIXEL_LAYOUT, NULL);
}

void texture_clamp(const texture *texture) {
    glBindTexture(GL_TEXTURE_2D, texture->name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void texture_sharpen(const texture *texture) {
    glBindTexture(GL_TEXTURE_2D, texture->name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void texture_write(const texture *texture, int x, int y, bitmap pixels) {
    glBindTexture(GL_TEXTURE_2D, texture->name);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, pixels.stride);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, pixels.width, pixels.height, PIXEL_LAYOUT,
                    pixels.pixels);
}

void texture_assign(texture *texture, bitmap pixels) {
    texture_resize(texture, pixels.width, pixels.height);
    texture_write(texture, 0, 0, pixels);
}

void texture_free(texture *texture) {
    if (texture->name)
        glDeleteTextures(1, &texture->name);
    *texture = (struct texture){0};
}
