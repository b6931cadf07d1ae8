// input: 5 2 8 1 9
#include <stdio.h>
#include <stdlib.h>

struct node {
    int value;
    struct node *next;
};

struct tree {
    int key;
    struct tree *left, *right;
};

struct tree *insert(struct tree *root, int key)
{
    if (!root) {
        root = calloc(1, sizeof *root);
        root->key = key;
    } else if (key < root->key) {
        root->left = insert(root->left, key);
    } else {
        root->right = insert(root->right, key);
    }
    return root;
}

struct node *reversed(struct node *rest)
{
    struct node *done = NULL;
    while (rest) {
        struct node *after = rest->next;
        rest->next = done;
        done = rest;
        rest = after;
    }
    return done;
}

int main(void)
{
    struct node *head = NULL;
    struct tree *top = NULL;
    int *seen = NULL, count = 0, value;
    while (scanf("%d", &value) == 1) {
        struct node *fresh = malloc(sizeof *fresh);
        fresh->value = value;
        fresh->next = head;
        head = fresh;
        top = insert(top, value);
        seen = realloc(seen, (count + 1) * sizeof *seen);
        seen[count++] = value;
    }
    head = reversed(head);
    int (*pairs)[count] = malloc(2 * sizeof *pairs);
    pairs[1][2] = 7;
    int **table = malloc(2 * sizeof *table);
    for (int row = 0; row < 2; row++) {
        table[row] = malloc(2 * sizeof **table);
        table[row][1] = seen[row];
    }
    printf("%d %d %d\n", head->value, top->left->key, table[1][1]);
    free(seen);
    return 0;
}
